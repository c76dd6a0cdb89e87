// Gives each body the key of its bucket, with the absent last. One thread a slot.
#include "lib/bodies.glsl"
#include "lib/neighbours/grid.glsl"
#include "lib/pool/live.glsl"

layout(local_size_x = PAGE_SIZE) in;

layout(rg32ui) uniform writeonly uimageBuffer pairs;

layout(std430) writeonly buffer Count {
    uint count;
};

void main() {
    if (OWN_SLOT < slot_count()) {
        vec4 place = body_plane(BODY_PLACE, OWN_SLOT);
        uint key = key_of(page_of_slot(OWN_SLOT).instance, bucket_at(place.xyz));
        imageStore(pairs, int(OWN_SLOT), uvec4(place.w == ABSENT ? whole_span_of(0u) : key, OWN_SLOT, 0u, 0u));
    }
    if (OWN_SLOT == 0u) {
        count = slot_count();
    }
}
