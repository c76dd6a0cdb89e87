// Finds the bin that holds an item, by a binary search of prefix sums.
struct Bin {
    uint index;
    uint size;
    uint item; // Relative to the bin's first item.
};

// Defines Bin name(uint first, uint count, uint item). total_at(i) must return the inclusive prefix sums of `count`
// bins, from i = `first` on, and `item` must be below the last sum.
#define DEFINE_FIND_BIN(name, total_at)                                                                                \
    Bin name(uint first, uint count, uint item) {                                                                      \
        uint low = 0u;                                                                                                 \
        uint before = 0u;                                                                                              \
        for (uint high = count - 1u; low < high;) {                                                                    \
            uint middle = (low + high) / 2u;                                                                           \
            uint total = total_at(first + middle);                                                                     \
            if (total > item) {                                                                                        \
                high = middle;                                                                                         \
            } else {                                                                                                   \
                low = middle + 1u;                                                                                     \
                before = total;                                                                                        \
            }                                                                                                          \
        }                                                                                                              \
        return Bin(low, total_at(first + low) - before, item - before);                                                \
    }
