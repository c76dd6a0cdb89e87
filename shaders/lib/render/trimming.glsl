// The octagon that a trimmed sprite is drawn as. It is in the sprite's own axes, from -1 to 1 with y upward.
// render/surface/sprite_outline.hpp fits it to the texture.
uniform vec4 outline_box;
uniform vec4 outline_diagonals;
uniform vec2 outline_texel; // The size of one texel.

struct Outline {
    vec4 box;       // The lowest x and y, and then the highest.
    vec4 diagonals; // The most that -x - y, x - y, y - x and x + y reach.
};

const Outline WHOLE_QUAD = Outline(vec4(-1.0, -1.0, 1.0, 1.0), vec4(2.0));

// Smaller mipmaps spread each texel further, by up to four pixels' worth, so the margin follows the texels per pixel.
Outline filtered_outline(float texels_per_pixel, float limit) {
    vec2 margin = (0.5 + 4.0 * texels_per_pixel) * outline_texel;
    vec4 box = outline_box + vec4(-margin, margin);
    return Outline(clamp(box, -limit, limit), outline_diagonals + margin.x + margin.y);
}

// Returns the outline of all that another covers as it moves from -sweep to sweep.
Outline swept_outline(Outline outline, vec2 sweep) {
    vec2 along = abs(vec2(sweep.x + sweep.y, sweep.x - sweep.y));
    return Outline(outline.box + vec4(-abs(sweep), abs(sweep)), outline.diagonals + along.xyyx);
}

// Returns how much of its sides each corner of the box loses.
vec4 corner_cuts(Outline outline) {
    return max(outline.box.xzxz * vec4(-1.0, 1.0, -1.0, 1.0) + outline.box.yyww * vec4(-1.0, -1.0, 1.0, 1.0) - outline.diagonals, 0.0);
}

float outline_area(Outline outline) {
    vec2 size = outline.box.zw - outline.box.xy;
    vec4 cuts = corner_cuts(outline);
    return size.x * size.y - 0.5 * dot(cuts, cuts);
}

// The eight corners make a triangle strip from the bottom up, in pairs of a left one and a right one.
vec2 outline_corner(Outline outline, int corner) {
    bvec2 is_high = bvec2((corner & 1) != 0, corner >= 4);
    vec4 cuts = corner_cuts(outline);
    vec2 row_cuts = is_high.y ? cuts.zw : cuts.xy;
    vec2 along = corner < 2 || corner >= 6 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    vec2 inward = along * (1.0 - 2.0 * vec2(is_high));
    return mix(outline.box.xy, outline.box.zw, is_high) + inward * (is_high.x ? row_cuts.y : row_cuts.x);
}
