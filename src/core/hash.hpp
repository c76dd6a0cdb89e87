#pragma once

#include <cstdint>
#include <string_view>

namespace mote {

/// 32-bit FNV-1a. Ids seed randomness through this, so changing it would reshuffle saved effects.
[[nodiscard]] constexpr std::uint32_t hash_text(std::string_view text,
                                                std::uint32_t hash = 2166136261U) {
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    return hash;
}

} // namespace mote
