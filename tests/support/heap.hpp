#pragma once

#include <malloc.h>

#include <cstddef>

namespace mote::test {

/// Returns the heap bytes in use. The result is zero under the address sanitizer, which finds leaks
/// itself.
[[nodiscard]] inline std::size_t heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace mote::test
