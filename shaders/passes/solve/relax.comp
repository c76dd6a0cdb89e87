// One round of springs, by XPBD (Macklin and others, 2016 and 2019). One thread a slot.
#define WRITES_BODIES
#include "lib/bodies.glsl"
#include "lib/pool/live.glsl"

layout(local_size_x = PAGE_SIZE) in;

uniform uint this_round;

void main() {
    if (OWN_SLOT >= slot_count()) {
        return;
    }
    // The far end, the rest length, the compliance over the substep squared, and whether it is a tether.
    uvec4 link = body_words(BODY_LINKS + this_round, OWN_SLOT);
    if (link.x == OWN_SLOT) {
        return;
    }
    vec4 near = body_plane(BODY_PLACE, OWN_SLOT);
    vec4 far = body_plane(BODY_PLACE, link.x);
    float apart = distance(near.xyz, far.xyz);
    float stretch = apart - uintBitsToFloat(link.y);
    stretch = link.w != 0u ? max(stretch, 0.0) : stretch;
    vec3 pull = (far.xyz - near.xyz) / max(apart, 1e-12) * stretch / max(near.w + far.w + uintBitsToFloat(link.z), 1e-12);
    if (near.w > 0.0) {
        store_plane(BODY_PLACE, OWN_SLOT, vec4(near.xyz + pull * near.w, near.w));
    }
    if (far.w > 0.0) {
        store_plane(BODY_PLACE, link.x, vec4(far.xyz - pull * far.w, far.w));
    }
}
