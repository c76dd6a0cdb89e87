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

Texture::Texture(Device& device, Pixel pixel, glm::ivec2 size, Mipmaps mipmaps)
    : object_(device, Object::Kind::Texture, GL_TEXTURE_2D), size_(size), mipmaps_(mipmaps) {
    const int longest = std::max(size.x, size.y);
    if (const GLint most = device.limit(GL_MAX_TEXTURE_SIZE); longest > most) {
        throw DeviceError(fmt::format(
            "a picture of {}x{} is needed, and the driver allows {} a side", size.x, size.y, most));
    }
    constexpr std::array<GLenum, 3> formats{GL_RGBA8, GL_RGBA16F, GL_RGBA32F};
    const auto precision = static_cast<std::size_t>(pixel);
    const bool mipmapped = mipmaps == Mipmaps::All;
    const auto levels = mipmapped ? std::bit_width(static_cast<unsigned>(longest)) : 1;
    device->TextureStorage2D(name(), static_cast<GLsizei>(levels), formats.at(precision), size.x,
                             size.y);
    const std::size_t bytes = area_of(size) * 4 << precision;
    object_.confirm_storage(mipmapped ? bytes * 4 / 3 : bytes);

    device->TextureParameteri(name(), GL_TEXTURE_MIN_FILTER,
                              mipmapped ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    device->TextureParameteri(name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    device->TextureParameteri(name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::write(std::span<const glm::vec4> pixels) const {
    assert(pixels.size() == area_of(size_));
    device()->TextureSubImage2D(name(), 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_FLOAT,
                                pixels.data());
    if (mipmaps_ == Mipmaps::All) {
        device()->GenerateTextureMipmap(name());
    }
}

Target::Target(Device& device, Pixel pixel, glm::ivec2 size)
    : texture_(device, pixel, size), framebuffer_(device, Object::Kind::Framebuffer) {
    device->NamedFramebufferTexture(framebuffer_.name(), GL_COLOR_ATTACHMENT0, texture_.name(), 0);
}

void Target::bind() const {
    Device& device = texture_.device();
    device->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    device->Viewport(0, 0, size().x, size().y);
}

void Target::clear_to_black() const {
    constexpr std::array<GLfloat, 4> black{0, 0, 0, 1};
    texture_.device()->ClearNamedFramebufferfv(framebuffer_.name(), GL_COLOR, 0, black.data());
}

Image Target::read() const {
    Image image{size(), std::vector<glm::vec4>(area_of(size()))};
    const auto row_bytes = size().x * static_cast<GLsizei>(sizeof(glm::vec4));
    Device& device = texture_.device();
    device->GetTextureImage(texture_.name(), 0, GL_RGBA, GL_FLOAT, row_bytes * size().y,
                            image.pixels.data());

    const auto row = [&](std::ptrdiff_t y) { return image.pixels.begin() + y * size().x; };
    for (int y = 0; y < size().y / 2; ++y) {
        std::swap_ranges(row(y), row(y + 1), row(size().y - 1 - y));
    }
    return image;
}

} // namespace mote::gl
