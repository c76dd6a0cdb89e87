// Measures each strip along its points. There is one thread per point, and the one at a strip's head walks the whole
// strip, so that the sums are the same in every frame whatever else is drawn.
#include "lib/pool/live_pages.glsl"
#include "lib/strips/segment.glsl"

layout(local_size_x = PAGE_SIZE) in;

READ_BUFFER(uint, counts);
READ_BUFFER(uvec4, points);
WRITABLE_BUFFER(writeonly, uvec2, lengths);

vec4 point_at(int n) {
    return uintBitsToFloat(BUFFER_FETCH(points, POINT_TEXELS * n));
}

void main() {
    int head = int(THREAD_SLOT);
    int last = int(BUFFER_FETCH(counts, 1).x) - 1;
    if (head > last || (head < last && is_joined_to_previous(point_at(head + 1)))) {
        return;
    }
    float whole = 0.0;
    int tail = head;
    for (; is_joined_to_previous(point_at(tail)); --tail) {
        whole += distance(point_at(tail).xyz, point_at(tail - 1).xyz);
    }
    float so_far = 0.0;
    for (int n = head; n >= tail; --n) {
        BUFFER_STORE(lengths, n, floatBitsToUint(vec2(so_far, whole)));
        so_far += distance(point_at(n).xyz, point_at(max(n - 1, tail)).xyz);
    }
}
