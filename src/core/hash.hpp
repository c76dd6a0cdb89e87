#pragma once

#include <cstdint>
#include <string_view>

namespace mote {

/// 32-bit FNV-1a. Ids seed randomness through this hash, so changing it would change saved effects.
[[nodiscard]] constexpr std::uint32_t hash_text(std::string_view text,
                                                std::uint32_t hash = 2166136261U) {
    for (const char character : text) {
        hash = (hash ^ static_cast<unsigned char>(character)) * 16777619U;
    }
    return hash;
}

} // namespace mote
