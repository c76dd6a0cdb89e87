#pragma once

#include <malloc.h>

#include <cstddef>

namespace mote::test {

/// What the process has taken and not given back. Under the address sanitizer, which looks for
/// leaks itself, it is zero.
[[nodiscard]] inline std::size_t heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace mote::test
