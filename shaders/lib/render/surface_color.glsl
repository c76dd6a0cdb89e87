// The steps that give a surface its colour, which is premultiplied by alpha. Before including this, a fragment shader
// declares `varyings`, `frame_count`, sample_dissolve and gradient_map_at.
#include "lib/math/common.glsl"

// Returns two consecutive frames, and how far the first has faded into the second.
vec3 flipbook_frames(FlipbookParameters flipbook) {
    float frame = max(varyings.frame, 0.0);
    vec2 pair = floor(frame + 1e-3) + vec2(0.0, 1.0);
    float between = flipbook.blend_frames ? max(frame - pair.x, 0.0) : 0.0;
    pair = flipbook.loop || flipbook.random_start ? floor(mod(pair + 0.5, frame_count)) : min(pair, frame_count - 1.0);
    return vec3(pair, between);
}

vec4 with_texture_alpha(SurfaceParameters self, vec4 texel) {
    if (self.texture_alpha != SURFACE_TEXTURE_ALPHA_BRIGHTNESS) {
        return texel;
    }
    // The texture was painted over black, so it is already premultiplied. Alpha is its brightness in sRGB.
    float brightness = clamp(max(texel.r, max(texel.g, texel.b)), 1e-9, 1.0);
    float alpha = brightness > 1e-9 ? pow(brightness, 1.0 / 2.2) : 0.0;
    // A gradient map reads that brightness too, and a cutout divides by alpha.
    return vec4(texel.rgb * (self.has_gradient_map ? alpha / brightness : self.blend == SURFACE_BLEND_CUTOUT ? alpha : 1.0),
                alpha);
}

// Returns the opacity of a surface that has no texture.
float profile_at(SurfaceParameters self) {
    vec2 offset = varyings.uv * 2.0 - 1.0;
#if defined(STRIP) || defined(FADES_ACROSS_V)
    offset.x = 0.0;
#endif
    float inside = max(1.0 - dot(offset, offset), 0.0);
    return is_square(self) ? 1.0 : inside * inside;
}

vec4 with_gradient_map(SurfaceParameters self, vec4 texel) {
    if (!self.has_gradient_map) {
        return texel;
    }
    vec4 mapped = gradient_map_at(dot(texel.rgb, LUMINANCE_WEIGHTS));
    return vec4(mapped.rgb, 1.0) * mapped.a * texel.a;
}

bool is_untextured() {
#if defined(IS_FRACTURE) || defined(IS_TREE) || defined(HAS_MESH_TEXTURE) || defined(CHARACTER)
    return varyings.frame < 0.5 * UNTEXTURED_FRAME;
#else
    return false;
#endif
}

// Returns how much of the pixel is left by the outline of a tree's part, and by the dissolve.
float remaining_coverage(SurfaceParameters self) {
    float coverage = 1.0;
#ifdef IS_TREE
    coverage = float(varyings.uv.y >= 0.0 && varyings.uv.y <= 1.0 && abs(varyings.uv.x - 0.5) <= varyings.half_width);
#endif
    if (self.has_dissolve) {
        const float EDGE = 0.15;
        vec2 uv = varyings.uv + varyings.random * vec2(1.0, 7.0);
        float level = min(sample_dissolve(uv).r, 1.0);
        coverage *= clamp((level - varyings.dissolve * (1.0 + EDGE)) / EDGE + 1.0, 0.0, 1.0);
    }
    return coverage;
}
