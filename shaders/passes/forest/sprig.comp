// Shades each part of the trees that are in view. One thread a slot.
#include "lib/draw/lighting.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = PAGE_SIZE) in;

// Three texels a part: its start, and then halves. A limb's alpha is negated, to say that it is bare.
layout(rgba32ui) uniform writeonly uimageBuffer knots;

uvec2 halves(vec4 v) {
    v = clamp(v, -60000.0, 60000.0);
    return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw));
}

void main() {
    if (OWN_SLOT < slot_count()) {
        Shown s = show_slot(OWN_SLOT);
        Sprig sprig = apply(VALUES(s.draw), s, uintBitsToFloat(page_of_slot(OWN_SLOT).rank));
        vec4 sign = vec4(1.0, 1.0, 1.0, s.bare ? -1.0 : 1.0);
        // The halves count in this, so that they serve at any scale.
        float unit = is_visible(s) ? max(distance(sprig.from, sprig.to), sprig.widths.x) : 0.0;
        vec4 along = vec4((sprig.to - sprig.from) / max(unit, 1e-20), sprig.widths.y / max(sprig.widths.x, 1e-20));
        int first = 3 * int(OWN_SLOT);
        imageStore(knots, first, floatBitsToUint(vec4(sprig.from, unit)));
        imageStore(knots, first + 1, uvec4(halves(along), halves(vec4(sprig.across * sprig.widths.x / max(unit, 1e-20), 0.0))));
        imageStore(knots, first + 2, uvec4(halves(sprig.left * sign), halves(sprig.right)));
    }
}
