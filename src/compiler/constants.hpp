#pragma once

#include "effect/limits.hpp"

#include <cstdint>

namespace mote {

// Shared with the shaders through "generated/constants".

/// Particles to a page. Small, so that hundreds of small instances waste little.
inline constexpr std::uint32_t page_size = 256;
/// Threads to a work group. Each takes several particles, which spreads the cost of finding a page.
inline constexpr std::uint32_t group_size = 64;
/// Pages that are compacted together. Compaction can leave one page in this many unfilled.
inline constexpr std::uint32_t window_pages = 32;

/// Pairs that one work group sorts, and how many bits of their keys it takes at a time.
inline constexpr std::uint32_t sort_tile = 4096;
inline constexpr std::uint32_t sort_digit_bits = 4;
/// The pixels along a side of the tiles by which a crowd's thickness is judged.
inline constexpr std::uint32_t thickness_tile = 32;
/// How many lights an effect's particles can be reduced to.
inline constexpr std::uint32_t most_lamps = 16;

/// A search looks at no more than this many particles in each of its nine rows of cells.
inline constexpr std::uint32_t most_in_a_row = 128;
/// How many neighbours can push on one grain or one drop of liquid.
inline constexpr std::uint32_t most_contacts = 64;
/// How many of the planes of shaders/lib/bodies.glsl a seen emitter fills, and a solved one.
inline constexpr std::uint32_t seen_planes = 3;
inline constexpr std::uint32_t solver_planes = 6;

/// How many firings of one trigger, in one instance and step, a host is told of.
inline constexpr std::uint32_t letters_a_step = 64;
/// The size of a pool's books for one instance.
inline constexpr std::uint32_t slice_words = 12 + limits::spawners;

/// How many particles of an emitter a survey brings back.
inline constexpr std::uint32_t survey_samples = 256;

static_assert(sort_tile / group_size < 256 && sort_digit_bits == 4, "counts are kept in 16 bytes");
static_assert(limits::tree_granule % page_size == 0);
static_assert(page_size % group_size == 0);
static_assert(window_pages <= group_size && window_pages * page_size < 1U << 16U);

} // namespace mote
