#include "gpu/texture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>

namespace mote::gpu {
namespace {

std::size_t area_of(glm::ivec2 size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

std::size_t image_count(const TextureDescriptor& descriptor) {
    return static_cast<std::size_t>(std::max(descriptor.layers, 1));
}

} // namespace

std::uint32_t TextureDescriptor::levels() const {
    const auto* blocks = std::get_if<BlockImage::Layout>(&format);
    return blocks != nullptr ? blocks->levels : layers > 0 ? mipmap_count(size) : 1;
}

std::size_t TextureDescriptor::bytes() const {
    if (const auto* blocks = std::get_if<BlockImage::Layout>(&format)) {
        return blocks->bytes(size) * image_count(*this);
    }
    constexpr std::array<std::size_t, 6> pixel_bytes{4, 4, 8, 16, 4, 16};
    const std::size_t largest =
        area_of(size) * image_count(*this) *
        pixel_bytes.at(static_cast<std::size_t>(std::get<PixelFormat>(format)));
    return layers > 0 ? largest * 4 / 3 : largest;
}

Texture::Texture(Device& device, const TextureDescriptor& descriptor) : descriptor_(descriptor) {
    const Limits& limits = device.limits();
    if (std::max(size().x, size().y) > limits.texture_side) {
        throw DeviceError(
            fmt::format("a picture of {}x{} is needed, and the driver allows {} a side", size().x,
                        size().y, limits.texture_side));
    }
    if (descriptor.layers > limits.texture_layers) {
        throw DeviceError(fmt::format("a texture has {} frames, and the driver allows {}",
                                      descriptor.layers, limits.texture_layers));
    }
    resource_ = {device, device.backend().create_texture(descriptor), descriptor.bytes()};
}

Texture::Texture(Device& device, const Frames& compressed)
    : Texture(device, TextureDescriptor{compressed.front().blocks->layout, compressed.front().size,
                                        static_cast<int>(compressed.size())}) {
    for (int layer = 0; const Image& frame : compressed) {
        device.backend().write_blocks(handle(), descriptor_, layer++, *frame.blocks);
    }
}

void Texture::write(std::span<const glm::vec4> pixels) const {
    assert(pixels.size() == area_of(size()) * image_count(descriptor_));
    device().backend().write_pixels(handle(), descriptor_, pixels);
}

void Texture::write_bytes(std::vector<std::byte> bytes) const {
    assert(bytes.size() == descriptor_.bytes());
    ++device().counters.uploads;
    device().counters.uploaded_bytes += bytes.size();
    device().submit({{use(Access::Write)}, WriteTexture{handle(), std::move(bytes)}});
}

void Texture::copy_from(const Texture& source, const Rect& region) const {
    device().submit({{source.use(Access::Read), use(Access::Write)},
                     CopyTexture{source.handle(), handle(), region}});
}

Image Texture::read() const {
    Image image{size(), std::vector<glm::vec4>(area_of(size()))};
    device().backend().read_pixels(handle(), image.pixels);
    flip_rows(image);
    return image;
}

bool reserve(Texture& scratch, Device& device, PixelFormat pixel, glm::ivec2 size) {
    const glm::ivec2 larger = glm::max(size, scratch.size());
    if (larger == scratch.size()) {
        return false;
    }
    scratch = Texture{device, pixel, larger};
    return true;
}

} // namespace mote::gpu
