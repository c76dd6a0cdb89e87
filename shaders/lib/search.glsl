// Where one item falls among bins.
struct Bin {
    uint index;
    uint size;
    uint item; // Counted from the bin's first.
};

// `totals` holds the running totals of `count` bins from `first` on, and `item` is below the last.
Bin find_bin(usamplerBuffer totals, uint first, uint count, uint item) {
    uint low = 0u;
    uint high = count - 1u;
    uint before = 0u;
    while (low < high) {
        uint middle = (low + high) / 2u;
        uint total = texelFetch(totals, int(first + middle)).x;
        if (total > item) {
            high = middle;
        } else {
            low = middle + 1u;
            before = total;
        }
    }
    return Bin(low, texelFetch(totals, int(first + low)).x - before, item - before);
}
