#include "vulkan/backend.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace mote::vulkan {
namespace {

constexpr std::uint64_t max_calls_in_a_row = 256;

VkOffset2D offset_of(const mote_rect& rect) {
    return {static_cast<std::int32_t>(rect.x), static_cast<std::int32_t>(rect.y)};
}

} // namespace

Backend::Backend(const mote_vulkan_desc& desc)
    : device_(desc), allocator_(device_), samplers_(device_), render_passes_(device_),
      frames_(device_, allocator_, desc.frames_in_flight), commands_(device_) {}

mote_limits Backend::limits() const {
    const VkPhysicalDeviceLimits& own = device_.limits;
    return {.max_storage_buffer_size = own.maxStorageBufferRange,
            .max_texture_size = std::min(
                {own.maxImageDimension2D, own.maxFramebufferWidth, own.maxFramebufferHeight}),
            .max_texture_layers = own.maxImageArrayLayers,
            .float32_blending = device_.blends_float32,
            .bc_compression = device_.features.textureCompressionBC == VK_TRUE};
}

std::uint32_t Backend::create_buffer(const mote_buffer_desc* desc) {
    constexpr std::array<VkBufferUsageFlags, 3> usages{VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                                           VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT |
                                                           VK_BUFFER_USAGE_TRANSFER_SRC_BIT,
                                                       VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, 0};
    auto made = std::make_shared<Buffer>(
        device_, allocator_, desc->size, usages.at(desc->usage) | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
        desc->usage == MOTE_BUFFER_READBACK ? MemoryUse::Readback : MemoryUse::Buffer);
    const std::uint32_t id = keep(buffers_, std::move(made));
    if (desc->zeroed) {
        commands_.add([this, buffer = buffer_of(id)](VkCommandBuffer to) {
            device_.CmdFillBuffer(to, buffer, 0, VK_WHOLE_SIZE, 0);
        });
    }
    return id;
}

std::uint32_t Backend::create_texture(const mote_texture_desc* desc) {
    return keep(textures_, std::make_shared<Texture>(device_, allocator_, *desc));
}

std::uint32_t Backend::create_pipeline(const mote_pipeline_desc* desc) {
    return keep(pipelines_, std::make_shared<Pipeline>(device_, render_passes_, *desc));
}

std::uint32_t Backend::import_image(const mote_vulkan_image& image) {
    return keep(textures_, std::make_shared<Texture>(image));
}

void Backend::release_image(std::uint32_t texture, bool is_lost) {
    require(textures_.contains(texture) && textures_.at(texture)->imported,
            "the image has been released, or was never imported");
    require(is_lost || !commands_.uses_import(textures_.at(texture)),
            "a command that uses the image is yet to be recorded. Call mote_vulkan_record first");
    destroy_texture(texture);
}

bool Backend::has_contexts() const {
    return !buffers_.empty() || !pipelines_.empty();
}

bool Backend::describe_texture(std::uint32_t texture, mote_texture_info* info) {
    const auto found = textures_.find(texture);
    if (found == textures_.end()) {
        return false;
    }
    const Texture& own = *found->second;
    *info = {.width = own.size.width,
             .height = own.size.height,
             .native_format = static_cast<std::uint32_t>(own.format),
             .depth = own.range.aspectMask != VK_IMAGE_ASPECT_COLOR_BIT,
             .srgb = own.format == VK_FORMAT_B8G8R8A8_SRGB ||
                     own.format == VK_FORMAT_R8G8B8A8_SRGB ||
                     own.format == VK_FORMAT_A8B8G8R8_SRGB_PACK32};
    return true;
}

Texture& Backend::use_texture(std::uint32_t texture, VkImageLayout layout) {
    const auto found = textures_.find(texture);
    if (found == textures_.end()) {
        throw Error{VK_ERROR_UNKNOWN, "image " + std::to_string(texture) +
                                          " was released while an effect still used it"};
    }
    commands_.use(found->second, layout, frames_.frame());
    return *found->second;
}

void Backend::write_buffer(std::uint32_t buffer, std::uint64_t offset, mote_bytes bytes) {
    commands_.add([this, staged = frames_.stage(bytes), destination = buffer_of(buffer),
                   offset](VkCommandBuffer to) {
        const VkBufferCopy region{staged.offset, offset, staged.range};
        device_.CmdCopyBuffer(to, staged.buffer, destination, 1, &region);
    });
}

void Backend::write_texture(std::uint32_t texture, std::uint32_t layer, mote_bytes bytes) {
    const VkDescriptorBufferInfo staged = frames_.stage(bytes);
    const Texture& written = use_texture(texture, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    commands_.add([this, staged, image = written.image,
                   regions = written.regions_of(layer, staged.offset)](VkCommandBuffer to) {
        device_.CmdCopyBufferToImage(to, staged.buffer, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                                     static_cast<std::uint32_t>(regions.size()), regions.data());
    });
}

void Backend::copy_buffer(const mote_buffer_copy* copy) {
    const VkBufferCopy region{copy->source_offset, copy->destination_offset, copy->size};
    commands_.add([this, source = buffer_of(copy->source),
                   destination = buffer_of(copy->destination), region](VkCommandBuffer to) {
        device_.CmdCopyBuffer(to, source, destination, 1, &region);
    });
}

void Backend::copy_texture(std::uint32_t source, std::uint32_t destination, mote_rect region) {
    const Texture& read = use_texture(source, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    const Texture& written = use_texture(destination, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    const VkImageSubresourceLayers level{read.range.aspectMask, 0, 0, 1};
    const VkOffset3D corner{offset_of(region).x, offset_of(region).y, 0};
    const VkImageCopy copy{level, corner, level, corner, {region.width, region.height, 1}};
    commands_.add([this, from = read.image, into = written.image, copy](VkCommandBuffer to) {
        device_.CmdCopyImage(to, from, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, into,
                             VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &copy);
    });
}

void Backend::copy_texture_to_buffer(std::uint32_t texture, std::uint32_t buffer) {
    const Texture& read = use_texture(texture, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    commands_.add([this, image = read.image, destination = buffer_of(buffer),
                   region = read.regions_of(0, 0).front()](VkCommandBuffer to) {
        device_.CmdCopyImageToBuffer(to, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, destination,
                                     1, &region);
    });
}

VkDescriptorSet Backend::write_descriptors(const Pipeline& pipeline, const mote_pass& pass) {
    const std::size_t count = pipeline.bindings.size();
    VkDescriptorSet set = frames_.allocate_set(pipeline.set_layout.get(), count);
    std::vector<VkDescriptorBufferInfo> buffers(count);
    std::vector<VkDescriptorImageInfo> images(count);
    std::vector<VkWriteDescriptorSet> writes;
    for (std::uint32_t number = 0; number < count; ++number) {
        // A resource is named after the first shader input that it is bound to.
        const auto& [name, type] = pipeline.bindings[number];
        if (type == MOTE_BINDING_PASS_UNIFORMS) {
            buffers[number] = frames_.stage(pass.uniforms);
        } else if (descriptor_type_of(type) != VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER) {
            Buffer& buffer = *buffers_.at(pass.resources[number]);
            buffers[number] = {buffer.buffer.get(), 0, buffer.size};
            if (!std::exchange(buffer.is_named, true)) {
                device_.set_name(VK_OBJECT_TYPE_BUFFER, buffer.buffer.get(), name.c_str());
            }
        } else {
            Texture& texture =
                use_texture(pass.resources[number], VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
            images[number] = {samplers_.sampler_for(texture), texture.view, texture.layout};
            if (!std::exchange(texture.is_named, true)) {
                device_.set_name(VK_OBJECT_TYPE_IMAGE, texture.image, name.c_str());
            }
        }
        writes.push_back({.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                          .dstSet = set,
                          .dstBinding = number,
                          .descriptorCount = 1,
                          .descriptorType = descriptor_type_of(type),
                          .pImageInfo = &images[number],
                          .pBufferInfo = &buffers[number]});
    }
    device_.UpdateDescriptorSets(device_.handle, static_cast<std::uint32_t>(count), writes.data(),
                                 0, nullptr);
    return set;
}

void Backend::add_pass(const mote_pass& pass, CommandList::Command command) {
    Pipeline& pipeline = *pipelines_.at(pass.pipeline);
    commands_.add([this, &pipeline, set = write_descriptors(pipeline, pass),
                   command = std::move(command)](VkCommandBuffer to) {
        const bool labels = device_.CmdBeginDebugUtilsLabelEXT != nullptr;
        if (labels) {
            const VkDebugUtilsLabelEXT label{.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT,
                                             .pLabelName = pipeline.label.c_str()};
            device_.CmdBeginDebugUtilsLabelEXT(to, &label);
        }
        device_.CmdBindPipeline(to, pipeline.bind_point, pipeline.pipeline.get());
        device_.CmdBindDescriptorSets(to, pipeline.bind_point, pipeline.layout.get(), 0, 1, &set, 0,
                                      nullptr);
        command(to);
        if (labels) {
            device_.CmdEndDebugUtilsLabelEXT(to);
        }
    });
    if (device_.is_software && !std::exchange(pipeline.has_run, true)) {
        stop_uniform_inlining(pipeline);
    }
}

// Lavapipe 22.3 inlines uniforms by compiling a shader again for every command, and leaks each
// result. It stops for good once that gains little, as it does if only the pipeline was bound.
void Backend::stop_uniform_inlining(const Pipeline& pipeline) {
    commands_.add([this, &pipeline](VkCommandBuffer to) {
        device_.CmdBindPipeline(to, pipeline.bind_point, pipeline.pipeline.get());
        if (pipeline.bind_point == VK_PIPELINE_BIND_POINT_COMPUTE) {
            device_.CmdDispatch(to, 0, 0, 0);
        } else {
            device_.CmdDraw(to, 0, 0, 0, 0);
        }
    });
}

void Backend::dispatch(const mote_dispatch_call* call) {
    if (call->indirect_buffer != 0) {
        add_pass(call->pass, [this, buffer = buffer_of(call->indirect_buffer)](VkCommandBuffer to) {
            device_.CmdDispatchIndirect(to, buffer, 0);
        });
    } else {
        add_pass(call->pass, [this, groups = std::to_array(call->groups)](VkCommandBuffer to) {
            device_.CmdDispatch(to, groups[0], groups[1], groups[2]);
        });
    }
}

void Backend::begin_render_pass(const mote_render_pass* pass) {
    const Texture& color =
        use_texture(pass->color_texture, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    const Texture* depth =
        pass->depth_texture != 0
            ? &use_texture(pass->depth_texture, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL)
            : nullptr;
    const std::uint32_t count = depth != nullptr ? 2 : 1;
    const std::array views{color.view, depth != nullptr ? depth->view : VkImageView{}};
    VkRenderPass render_pass =
        render_passes_.get({color.format, depth != nullptr ? depth->format : VK_FORMAT_UNDEFINED,
                            pass->clears_color, pass->clears_depth});
    Owned<VkFramebuffer> framebuffer =
        device_.create(device_.CreateFramebuffer, device_.DestroyFramebuffer,
                       {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                        .renderPass = render_pass,
                        .attachmentCount = count,
                        .pAttachments = views.data(),
                        .width = color.size.width,
                        .height = color.size.height,
                        .layers = 1});
    const auto& [red, green, blue, alpha] = pass->clear_color;
    const std::array<VkClearValue, 2> clear_values{
        {{.color = {{red, green, blue, alpha}}}, {.depthStencil = {pass->clear_depth, 0}}}};
    VkRenderPassBeginInfo info{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                               .renderPass = render_pass,
                               .framebuffer = framebuffer.get(),
                               .renderArea = {{0, 0}, color.size},
                               .clearValueCount = count};
    frames_.retire(std::move(framebuffer));
    commands_.begin_render_pass([this, info, clear_values](VkCommandBuffer to) mutable {
        info.pClearValues = clear_values.data();
        device_.CmdBeginRenderPass(to, &info, VK_SUBPASS_CONTENTS_INLINE);
    });
}

void Backend::draw(const mote_draw_call* call) {
    const auto& [x, y, width, height] = call->viewport;
    const VkViewport viewport{static_cast<float>(x),
                              static_cast<float>(y),
                              static_cast<float>(width),
                              static_cast<float>(height),
                              0,
                              1};
    const VkRect2D scissor{offset_of(call->scissor), {call->scissor.width, call->scissor.height}};
    VkBuffer indirect = call->indirect_buffer != 0 ? buffer_of(call->indirect_buffer) : VkBuffer{};
    add_pass(call->pass, [this, viewport, scissor, indirect, own = *call](VkCommandBuffer to) {
        device_.CmdSetViewport(to, 0, 1, &viewport);
        device_.CmdSetScissor(to, 0, 1, &scissor);
        if (indirect == VK_NULL_HANDLE) {
            device_.CmdDraw(to, own.vertex_count, 1, 0, 0);
            return;
        }
        constexpr std::uint32_t stride = sizeof(VkDrawIndirectCommand);
        const std::uint32_t at_once =
            device_.features.multiDrawIndirect == VK_TRUE
                ? std::min(own.draw_count, device_.limits.maxDrawIndirectCount)
                : 1;
        for (std::uint32_t done = 0; done < own.draw_count; done += at_once) {
            device_.CmdDrawIndirect(to, indirect, own.indirect_offset + VkDeviceSize{done} * stride,
                                    std::min(at_once, own.draw_count - done), stride);
        }
    });
}

void Backend::begin_read(std::uint32_t buffer) {
    commands_.host_barrier();
    buffers_.at(buffer)->read_in_batch = frames_.open_batch();
}

bool Backend::end_read(std::uint32_t buffer, void* bytes, std::size_t size) {
    const Buffer& read = *buffers_.at(buffer);
    const bool finished = frames_.has_finished(read.read_in_batch);
    if (finished) {
        std::memcpy(bytes, read.memory->mapped(), size);
    }
    return finished;
}

// If either of these two calls is never made, memory grows without limit.
void Backend::begin_frame() {
    frames_.begin_frame();
    records_in_frame_ = 0;
    require(commands_.empty() || ++frames_without_record_ <= max_calls_in_a_row,
            "commands have been collected for hundreds of frames. Call mote_vulkan_record");
}

void Backend::record(VkCommandBuffer command_buffer) {
    commands_.record(command_buffer);
    frames_.close_batch();
    frames_without_record_ = 0;
    require(++records_in_frame_ <= max_calls_in_a_row,
            "this frame has been recorded hundreds of times. Call mote_vulkan_begin_frame once a "
            "frame");
}

} // namespace mote::vulkan
