#pragma once

#include <cstddef>
#include <cstdint>

/// What an effect may hold. docs/effect-file.md states these to users.
namespace mote::limits {

inline constexpr std::size_t file_bytes = 16U << 20U;
inline constexpr int json_depth = 64;
inline constexpr std::size_t emitters = 256;
inline constexpr int hierarchy_depth = 8;
inline constexpr std::size_t curve_keys = 256;
inline constexpr double curve_slope = 1e12;
inline constexpr double distance = 1e6;

// These keep an emitter's values within the 16 KiB that OpenGL guarantees a uniform block.
inline constexpr std::size_t spawners = 16;
inline constexpr std::size_t modules = 32;
inline constexpr std::size_t renderers = 8;

inline constexpr std::uint32_t capacity = 1U << 26U;
inline constexpr std::uint32_t automatic_capacity = 1U << 24U;

} // namespace mote::limits
