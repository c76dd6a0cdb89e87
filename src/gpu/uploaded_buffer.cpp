#include "gpu/uploaded_buffer.hpp"

#include "compiler/constants.hpp"
#include "core/divide_up.hpp"

#include <algorithm>
#include <bit>

namespace mote::gpu {

void UploadedBuffer::allocate(std::size_t texels) {
    texels = std::max<std::size_t>(texels, 1);
    if (device_->features().buffer_textures) {
        storage_ = Buffer{*device_, Texel::Uvec4, texels};
        capacity_ = texels;
        return;
    }
    const std::size_t width = std::min<std::size_t>(std::bit_ceil(texels), uploaded_row_texels);
    const std::size_t height = divide_up(texels, width);
    storage_ = Texture{*device_, PixelFormat::Uint, {width, height}};
    capacity_ = width * height;
}

void UploadedBuffer::write(std::span<const std::byte> bytes, std::size_t first_texel) const {
    if (const auto* buffer = std::get_if<Buffer>(&storage_)) {
        buffer->write_bytes(bytes, first_texel * texel_bytes);
        return;
    }
    // Godot can only replace a whole texture.
    std::vector<std::byte> whole(capacity_ * texel_bytes);
    std::ranges::copy(bytes, std::span{whole}.subspan(first_texel * texel_bytes).begin());
    std::get<Texture>(storage_).write_bytes(std::move(whole));
}

void UploadedBuffer::set_texels(std::span<const std::byte> bytes, std::size_t first_texel) {
    if (bytes.empty() || (first_texel == first_texel_ && std::ranges::equal(bytes, bytes_))) {
        return;
    }
    if (const std::size_t end = first_texel + bytes.size() / texel_bytes; end > capacity_) {
        allocate(std::bit_ceil(end));
    }
    write(bytes, first_texel);
    bytes_.assign(bytes.begin(), bytes.end());
    first_texel_ = first_texel;
}

} // namespace mote::gpu
