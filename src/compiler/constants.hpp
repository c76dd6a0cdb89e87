#pragma once

#include <cstdint>

namespace mote {

// Shared with the shaders through "generated/constants".

/// Particles to a page. Small, so that hundreds of small instances waste little.
inline constexpr std::uint32_t page_size = 256;
/// Threads to a work group. Each takes several particles, which spreads the cost of finding a page.
inline constexpr std::uint32_t group_size = 64;
/// Pages that are compacted together. Compaction can leave one page in this many unfilled.
inline constexpr std::uint32_t window_pages = 32;

static_assert(page_size % group_size == 0 && 32 % (page_size / group_size) == 0);
static_assert(window_pages <= group_size && window_pages * page_size < 1U << 16U);

} // namespace mote
