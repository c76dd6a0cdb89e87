#include "gl/texture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

namespace mote::gl {
namespace {

std::size_t area_of(glm::ivec2 size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

} // namespace

Texture::Texture(Device& device, Pixel pixel, glm::ivec2 size, int layers)
    : object_(device, Object::Kind::Texture, layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D),
      size_(size), layers_(layers) {
    const int longest = std::max(size.x, size.y);
    if (const GLint most = device.limit(GL_MAX_TEXTURE_SIZE); longest > most) {
        throw DeviceError(fmt::format(
            "a picture of {}x{} is needed, and the driver allows {} a side", size.x, size.y, most));
    }
    if (const GLint most = device.limit(GL_MAX_ARRAY_TEXTURE_LAYERS); layers > most) {
        throw DeviceError(
            fmt::format("a texture has {} frames, and the driver allows {}", layers, most));
    }
    constexpr std::array<std::pair<GLenum, std::size_t>, 4> formats{
        {{GL_RGBA8, 4}, {GL_RGBA16F, 8}, {GL_RGBA32F, 16}, {GL_DEPTH_COMPONENT32F, 4}}};
    const auto [format, pixel_bytes] = formats.at(static_cast<std::size_t>(pixel));
    const std::size_t bytes = area_of(size) * pixel_bytes;
    if (layers > 0) {
        device->TextureStorage3D(
            name(), static_cast<GLsizei>(std::bit_width(static_cast<unsigned>(longest))), format,
            size.x, size.y, layers);
    } else {
        device->TextureStorage2D(name(), 1, format, size.x, size.y);
    }
    object_.confirm_storage(layers > 0 ? bytes * static_cast<std::size_t>(layers) * 4 / 3 : bytes);

    const GLint filter = pixel == Pixel::Depth ? GL_NEAREST : GL_LINEAR;
    device->TextureParameteri(name(), GL_TEXTURE_MIN_FILTER,
                              layers > 0 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    device->TextureParameteri(name(), GL_TEXTURE_MAG_FILTER, filter);
    device->TextureParameteri(name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    device->TextureParameteri(name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::repeat() const {
    for (const GLenum axis : std::array<GLenum, 2>{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        device()->TextureParameteri(name(), axis, GL_REPEAT);
    }
}

void Texture::write(std::span<const glm::vec4> pixels) const {
    assert(pixels.size() == area_of(size_) * static_cast<std::size_t>(std::max(layers_, 1)));
    if (layers_ > 0) {
        device()->TextureSubImage3D(name(), 0, 0, 0, 0, size_.x, size_.y, layers_, GL_RGBA,
                                    GL_FLOAT, pixels.data());
        device()->GenerateTextureMipmap(name());
    } else {
        device()->TextureSubImage2D(name(), 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_FLOAT,
                                    pixels.data());
    }
}

void Texture::copy_from(const Texture& source) const {
    device()->CopyImageSubData(source.name(), GL_TEXTURE_2D, 0, 0, 0, 0, name(), GL_TEXTURE_2D, 0,
                               0, 0, 0, size_.x, size_.y, 1);
}

Target::Target(Device& device, Pixel pixel, glm::ivec2 size)
    : texture_(device, pixel, size), framebuffer_(device, Object::Kind::Framebuffer) {
    device->NamedFramebufferTexture(framebuffer_.name(), GL_COLOR_ATTACHMENT0, texture_.name(), 0);
}

void Target::clear_depth() const {
    Device& device = texture_.device();
    if (depth_.name() == 0) {
        depth_ = Texture{device, Pixel::Depth, size()};
        framebuffer_with_depth_ = Object{device, Object::Kind::Framebuffer};
        device->NamedFramebufferTexture(framebuffer_with_depth_.name(), GL_COLOR_ATTACHMENT0,
                                        texture_.name(), 0);
        device->NamedFramebufferTexture(framebuffer_with_depth_.name(), GL_DEPTH_ATTACHMENT,
                                        depth_.name(), 0);
    }
    constexpr GLfloat furthest = 1;
    device->ClearNamedFramebufferfv(framebuffer_with_depth_.name(), GL_DEPTH, 0, &furthest);
}

void Target::clear(const glm::vec4& color) const {
    texture_.device()->ClearNamedFramebufferfv(framebuffer_.name(), GL_COLOR, 0, &color.x);
}

Image Texture::read() const {
    Image image{size(), std::vector<glm::vec4>(area_of(size()))};
    const auto row_bytes = size().x * static_cast<GLsizei>(sizeof(glm::vec4));
    device()->GetTextureImage(name(), 0, GL_RGBA, GL_FLOAT, row_bytes * size().y,
                              image.pixels.data());

    flip_rows(image);
    return image;
}

} // namespace mote::gl
