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

/// 64-bit FNV-1a, for text that a file identifies by its hash.
[[nodiscard]] constexpr std::uint64_t hash_text_64(std::string_view text,
                                                   std::uint64_t hash = 14695981039346656037U) {
    for (const char character : text) {
        hash = (hash ^ static_cast<unsigned char>(character)) * 1099511628211U;
    }
    return hash;
}

[[nodiscard]] constexpr std::uint64_t combine_hashes(std::uint64_t hash, std::uint64_t next) {
    for (unsigned shift = 0; shift < 64; shift += 8) {
        const char byte = static_cast<char>(next >> shift);
        hash = hash_text_64({&byte, 1}, hash);
    }
    return hash;
}

} // namespace mote
