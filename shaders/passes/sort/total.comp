// Turns the tiles' counts of each digit into running totals. One work group.
#include "lib/running_totals.glsl"
#include "lib/sort.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    accumulate_page_totals(0u, DIGITS * tile_count());
}
