// Writes each body's cell key, such that absent bodies sort last. One thread per slot.
#include "lib/neighbours/bodies.glsl"
#include "lib/neighbours/grid.glsl"
#include "lib/pool/live_pages.glsl"

layout(local_size_x = PAGE_SIZE) in;

WRITABLE_BUFFER(writeonly, uvec2, pairs);

layout(std430) writeonly buffer Count {
    uint count;
};

void main() {
    if (THREAD_SLOT < slot_count()) {
        vec4 position = load_body_stream(BODY_POSITION, THREAD_SLOT);
        uint key = cell_key(page_of_slot(THREAD_SLOT).instance, bucket_at(position.xyz));
        BUFFER_STORE(pairs, THREAD_SLOT,
                   uvec2(position.w == ABSENT_BODY ? instance_range_key(0u) : key, THREAD_SLOT));
    }
    if (THREAD_SLOT == 0u) {
        count = slot_count();
    }
}
