#include "gl/buffer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>

namespace mote::gl {
namespace {

struct TexelFormat {
    GLenum name;
    std::size_t bytes;
};

const TexelFormat& format_of(Texel texel) {
    static constexpr std::array<TexelFormat, 5> formats{
        {{GL_R32UI, 4}, {GL_RG32UI, 8}, {GL_RGB32UI, 12}, {GL_RGBA32UI, 16}, {GL_RGBA32I, 16}}};
    return formats.at(static_cast<std::size_t>(texel));
}

GLsizeiptr gl_size(std::size_t bytes) {
    return static_cast<GLsizeiptr>(bytes);
}

DeviceError too_large(std::size_t bytes, std::size_t most) {
    return DeviceError{fmt::format("a buffer of {} MiB is needed, and the driver allows {} MiB",
                                   bytes >> 20U, most >> 20U)};
}

} // namespace

Buffer::Buffer(Device& device, Texel texel, std::size_t count, Contents contents)
    : storage_(device, Object::Kind::Buffer),
      texture_(device, Object::Kind::Texture, GL_TEXTURE_BUFFER), texel_(texel) {
    const std::size_t size = std::max<std::size_t>(count, 1) * texel_bytes(texel);
    const auto most = static_cast<std::size_t>(device.limit(GL_MAX_TEXTURE_BUFFER_SIZE));
    if (count > most) {
        throw too_large(size, most * texel_bytes(texel));
    }
    device->NamedBufferStorage(name(), gl_size(size), nullptr, GL_DYNAMIC_STORAGE_BIT);
    storage_.confirm_storage(size);
    device->TextureBuffer(texture(), format(), name());
    if (contents == Contents::Zeros) {
        clear();
    }
}

GLenum Buffer::format() const {
    return format_of(texel_).name;
}

std::size_t Buffer::texel_bytes(Texel texel) {
    return format_of(texel).bytes;
}

void Buffer::declare(Route route, Access access) const {
    storage_.device().barriers().declare(history_, route, access);
}

Device& Buffer::before_update(Access access) const {
    declare(Route::Update, access);
    storage_.device().issue_barriers();
    return storage_.device();
}

void Buffer::clear(std::size_t texels) const {
    before_update(Access::Write)
        ->ClearNamedBufferSubData(name(), GL_R32UI, 0, gl_size(texels * texel_bytes(texel_)),
                                  GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

Buffer Buffer::copy() const {
    Buffer twin{storage_.device(), texel_, count()};
    twin.copy_from(*this, 0, 0, bytes());
    return twin;
}

void Buffer::copy_from(const Buffer& source, std::size_t source_offset, std::size_t offset,
                       std::size_t bytes) const {
    source.declare(Route::Update, Access::Read);
    before_update(Access::Write)
        ->CopyNamedBufferSubData(source.name(), name(), gl_size(source_offset), gl_size(offset),
                                 gl_size(bytes));
}

void Buffer::write_bytes(std::span<const std::byte> bytes, std::size_t offset) const {
    assert(offset + bytes.size() <= this->bytes());
    before_update(Access::Write)
        ->NamedBufferSubData(name(), gl_size(offset), gl_size(bytes.size()), bytes.data());
}

void Buffer::read_bytes(std::span<std::byte> bytes, std::size_t offset) const {
    assert(offset + bytes.size() <= this->bytes());
    before_update(Access::Read)
        ->GetNamedBufferSubData(name(), gl_size(offset), gl_size(bytes.size()), bytes.data());
}

void reserve(Buffer& scratch, Device& device, Texel texel, std::size_t count) {
    if (scratch.count() < std::max<std::size_t>(count, 1)) {
        scratch = Buffer{device, texel, count, Buffer::Contents::Unspecified};
    }
}

void reserve_block(Buffer& scratch, Device& device, Texel texel, std::size_t count) {
    const std::size_t size = count * format_of(texel).bytes;
    const auto most = static_cast<std::size_t>(device.limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE));
    if (size > most) {
        throw too_large(size, most);
    }
    reserve(scratch, device, texel, count);
}

} // namespace mote::gl
