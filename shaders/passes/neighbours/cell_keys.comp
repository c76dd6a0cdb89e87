// Writes each body's cell key, such that absent bodies sort last. One thread per slot.
#include "lib/neighbours/bodies.glsl"
#include "lib/neighbours/grid.glsl"
#include "lib/pool/live_pages.glsl"

layout(local_size_x = PAGE_SIZE) in;

layout(rg32ui) uniform writeonly uimageBuffer pairs;

layout(std430) writeonly buffer Count {
    uint count;
};

void main() {
    if (THREAD_SLOT < slot_count()) {
        vec4 position = load_body_stream(BODY_POSITION, THREAD_SLOT);
        uint key = cell_key(page_of_slot(THREAD_SLOT).instance, bucket_at(position.xyz));
        imageStore(pairs, int(THREAD_SLOT),
                   uvec4(position.w == ABSENT_BODY ? instance_range_key(0u) : key, THREAD_SLOT, 0u, 0u));
    }
    if (THREAD_SLOT == 0u) {
        count = slot_count();
    }
}
