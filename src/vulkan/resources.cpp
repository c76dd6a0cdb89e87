#include "vulkan/resources.hpp"

#include <algorithm>
#include <array>

namespace mote::vulkan {
namespace {

struct FormatInfo {
    VkFormat format;
    std::uint32_t block_bytes;
    std::uint32_t block_side = 4;
};

/// By mote_texture_format.
constexpr std::array<FormatInfo, 20> formats{
    {{VK_FORMAT_R8G8B8A8_UNORM, 4, 1},      {VK_FORMAT_R8G8B8A8_SRGB, 4, 1},
     {VK_FORMAT_R16G16B16A16_SFLOAT, 8, 1}, {VK_FORMAT_R32G32B32A32_SFLOAT, 16, 1},
     {VK_FORMAT_D32_SFLOAT, 4, 1},          {VK_FORMAT_R32G32B32A32_UINT, 16, 1},
     {VK_FORMAT_BC1_RGBA_UNORM_BLOCK, 8},   {VK_FORMAT_BC1_RGBA_SRGB_BLOCK, 8},
     {VK_FORMAT_BC2_UNORM_BLOCK, 16},       {VK_FORMAT_BC2_SRGB_BLOCK, 16},
     {VK_FORMAT_BC3_UNORM_BLOCK, 16},       {VK_FORMAT_BC3_SRGB_BLOCK, 16},
     {VK_FORMAT_BC4_UNORM_BLOCK, 8},        {VK_FORMAT_BC4_SNORM_BLOCK, 8},
     {VK_FORMAT_BC5_UNORM_BLOCK, 16},       {VK_FORMAT_BC5_SNORM_BLOCK, 16},
     {VK_FORMAT_BC6H_UFLOAT_BLOCK, 16},     {VK_FORMAT_BC6H_SFLOAT_BLOCK, 16},
     {VK_FORMAT_BC7_UNORM_BLOCK, 16},       {VK_FORMAT_BC7_SRGB_BLOCK, 16}}};

VkImageAspectFlags aspects_of(VkFormat format) {
    switch (format) {
    case VK_FORMAT_D16_UNORM:
    case VK_FORMAT_X8_D24_UNORM_PACK32:
    case VK_FORMAT_D32_SFLOAT: return VK_IMAGE_ASPECT_DEPTH_BIT;
    case VK_FORMAT_D16_UNORM_S8_UINT:
    case VK_FORMAT_D24_UNORM_S8_UINT:
    case VK_FORMAT_D32_SFLOAT_S8_UINT:
        return VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
    default: return VK_IMAGE_ASPECT_COLOR_BIT;
    }
}

} // namespace

Buffer::Buffer(const Device& device, Allocator& allocator, VkDeviceSize bytes,
               VkBufferUsageFlags usage, MemoryUse use)
    : size(bytes),
      buffer(device.create(
          device.CreateBuffer, device.DestroyBuffer,
          {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = bytes, .usage = usage})) {
    VkMemoryRequirements requirements{};
    device.GetBufferMemoryRequirements(device.handle, buffer.get(), &requirements);
    memory = allocator.allocate(requirements, use);
    check(device.BindBufferMemory(device.handle, buffer.get(), memory->memory(), memory->offset()));
}

Texture::Texture(const Device& device, Allocator& allocator, const mote_texture_desc& desc)
    : format(formats.at(desc.format).format), size{desc.width, desc.height},
      range{aspects_of(format), 0, desc.mip_levels, 0, std::max(desc.layers, 1U)},
      repeat_u(desc.repeat_u), repeat_v(desc.repeat_v) {
    const VkImageUsageFlags as_attachment = range.aspectMask == VK_IMAGE_ASPECT_COLOR_BIT
                                                ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                                                : VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    own_image_ = device.create(
        device.CreateImage, device.DestroyImage,
        {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
         .imageType = VK_IMAGE_TYPE_2D,
         .format = format,
         .extent = {desc.width, desc.height, 1},
         .mipLevels = range.levelCount,
         .arrayLayers = range.layerCount,
         .samples = VK_SAMPLE_COUNT_1_BIT,
         .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                  VK_IMAGE_USAGE_TRANSFER_DST_BIT | (desc.attachment ? as_attachment : 0)});
    image = own_image_.get();
    VkMemoryRequirements requirements{};
    device.GetImageMemoryRequirements(device.handle, image, &requirements);
    memory_ = allocator.allocate(requirements, MemoryUse::Image);
    check(device.BindImageMemory(device.handle, image, memory_->memory(), memory_->offset()));
    own_view_ = device.create(
        device.CreateImageView, device.DestroyImageView,
        {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
         .image = image,
         .viewType = desc.layers > 0 ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D,
         .format = format,
         .subresourceRange = range});
    view = own_view_.get();
}

Texture::Texture(const mote_vulkan_image& game_image)
    : image(game_image.image), view(game_image.view),
      format(game_image.format), size{game_image.width, game_image.height},
      range{aspects_of(format), 0, std::max(game_image.mip_levels, 1U), game_image.array_layer, 1},
      imported(game_image), is_named(true) {}

std::vector<VkBufferImageCopy> Texture::regions_of(std::uint32_t layer, VkDeviceSize offset) const {
    const FormatInfo& info = *std::ranges::find(formats, format, &FormatInfo::format);
    const auto blocks_in = [&](std::uint32_t texels) {
        return aligned(texels, info.block_side) / info.block_side;
    };
    std::vector<VkBufferImageCopy> regions;
    for (std::uint32_t level = 0; level < range.levelCount; ++level) {
        const VkExtent3D extent{std::max(size.width >> level, 1U),
                                std::max(size.height >> level, 1U), 1};
        regions.push_back({.bufferOffset = offset,
                           .imageSubresource = {range.aspectMask, level, layer, 1},
                           .imageExtent = extent});
        offset += blocks_in(extent.width) * blocks_in(extent.height) * info.block_bytes;
    }
    return regions;
}

VkSampler Samplers::sampler_for(const Texture& texture) {
    const bool filters =
        texture.range.aspectMask == VK_IMAGE_ASPECT_COLOR_BIT &&
        texture.format != VK_FORMAT_R32G32B32A32_UINT &&
        (texture.format != VK_FORMAT_R32G32B32A32_SFLOAT || device_.blends_float32);
    const auto address_mode = [](bool repeats) {
        return repeats ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    };
    Owned<VkSampler>& sampler = samplers_[{filters, texture.repeat_u, texture.repeat_v}];
    if (!sampler) {
        const VkFilter filter = filters ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
        sampler = device_.create(
            device_.CreateSampler, device_.DestroySampler,
            {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
             .magFilter = filter,
             .minFilter = filter,
             .mipmapMode = filters ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
             .addressModeU = address_mode(texture.repeat_u),
             .addressModeV = address_mode(texture.repeat_v),
             .maxLod = VK_LOD_CLAMP_NONE});
    }
    return sampler.get();
}

} // namespace mote::vulkan
