#pragma once

#include <algorithm>
#include <bit>
#include <istream>
#include <string_view>

namespace mote {

static_assert(std::endian::native == std::endian::little);

// Each of these reads a little-endian value. Bytes beyond the end of the data read as zero.

template <class T>
[[nodiscard]] T read_binary(std::istream& file) {
    T value{};
    file.read(reinterpret_cast<char*>(&value), sizeof value);
    return value;
}

template <class T>
[[nodiscard]] T binary_at(std::string_view bytes, std::size_t offset) {
    T value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value, std::min(offset, bytes.size()));
    return value;
}

} // namespace mote
