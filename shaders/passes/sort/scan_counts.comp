// Replaces the tiles' counts of each digit by their prefix sums. One work group.
#include "lib/compute/page_totals.glsl"
#include "lib/compute/radix_sort.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    accumulate_page_totals(0u, DIGITS * tile_count());
}
