// Colours quads, strips and meshes. Colour is premultiplied by alpha throughout. STRIP or MESH says
// if it is one of those, and PRELIT that its colour has had the light put in.
#include "lib/draw/lighting.glsl"
#include "lib/draw/paint.glsl"
#include "lib/noise.glsl"

uniform sampler2DArray frames;
uniform sampler2DArray dissolve_frames;
uniform uint hidden_side; // Of a mesh: 1 for the front, 2 for the back, or 0.

in Paint paint;
out vec4 color;

// Each frame is a layer of its own, so that neither filtering nor mipmaps bleed between them.
vec4 texture_at(SurfaceParameters self, FlipbookParameters book) {
    vec2 uv = paint.uv * (self.has_tiling ? self.tiling : vec2(1.0)) - self.scroll * paint.age;
    float frame = max(paint.frame, 0.0);
    vec2 pair = floor(frame + 1e-3) + vec2(0.0, 1.0);
    float between = book.blend_frames ? max(frame - pair.x, 0.0) : 0.0;
    pair = book.loop || book.random_start ? floor(mod(pair + 0.5, frame_count)) : min(pair, frame_count - 1.0);
    vec4 texel = texture(frames, vec3(uv, pair.x));
#ifdef BLENDS_FRAMES
    texel = mix(texel, texture(frames, vec3(uv, pair.y)), between);
#endif
    if (self.texture_alpha == SURFACE_TEXTURE_ALPHA_BRIGHTNESS) {
        // It was painted over black in sRGB, so alpha is the brightness as it was stored.
        float brightness = clamp(max(texel.r, max(texel.g, texel.b)), 0.0, 1.0);
        texel = vec4(texel.rgb / max(brightness, 1e-9), 1.0) * pow(brightness, 1.0 / 2.2);
    }
    return texel;
}

vec4 pattern(SurfaceParameters self) {
    vec2 offset = paint.uv * 2.0 - 1.0;
#if defined(STRIP)
    offset.x = 0.0;
#endif
    float inside = max(1.0 - dot(offset, offset), 0.0);
    vec4 texel = vec4(is_square(self) ? 1.0 : inside * inside);
    if (self.has_texture) {
        texel = texture_at(self, SETTINGS.flipbook);
    }
    if (self.has_gradient_map) {
        Draw level = BLANK_DRAW;
        level.phase = dot(texel.rgb, vec3(0.2126, 0.7152, 0.0722));
        vec4 mapped = VALUES(level).surface.gradient_map;
        texel = vec4(mapped.rgb, 1.0) * mapped.a * texel.a;
    }
#if defined(FRACTURED) || defined(GROWN)
    texel = paint.frame < 0.5 * BARE ? vec4(1.0) : texel;
#endif
#ifdef GROWN
    texel *= float(paint.uv.y >= 0.0 && paint.uv.y <= 1.0 && abs(paint.uv.x - 0.5) <= paint.half_width);
#endif
    if (self.has_dissolve) {
        const float EDGE = 0.15;
        vec2 uv = paint.uv + paint.chance * vec2(1.0, 7.0);
        float level = min(texture(dissolve_frames, vec3(uv, 0.0)).r, 1.0);
        texel *= clamp((level - paint.dissolve * (1.0 + EDGE)) / EDGE + 1.0, 0.0, 1.0);
    }
    return texel;
}

vec3 lighting(SurfaceParameters self) {
#ifdef PRELIT
    return vec3(1.0);
#endif
    vec3 normal = direction_or_up(paint.normal);
#ifdef MESH
    normal *= gl_FrontFacing ? 1.0 : -1.0;
    const float WRAP = 0.0;
#else
    const float WRAP = 1.0;
#endif
    vec3 light = light_on(paint.place, normal, WRAP);
#ifdef TRANSLUCENCY
    light = mix(light, light_on(paint.place, -normal, WRAP), 0.5 * TRANSLUCENCY);
#endif
    return self.has_lit ? mix(vec3(1.0), light, paint.lit) : vec3(1.0);
}

void main() {
    SurfaceParameters self = SETTINGS.surface;
    vec4 texel = pattern(self);
    // Nothing covers more than all, though what only adds light may be any brighter.
    texel /= self.blend == SURFACE_BLEND_ADDITIVE ? 1.0 : max(texel.a, 1.0);
    float depth = depth_of(paint.place);
    if (self.has_near_fade) {
        texel *= smoothstep(0.5, 1.0, depth / (self.near_fade * paint.scale));
    }
#if !defined(COUNTING)
    if (texel == vec4(0.0)) {
        discard; // Before the light, which is most of the work.
    }
#endif
    float alpha = min(paint.color.a, 1.0);
    vec3 tint = paint.color.rgb * lighting(self);

#if defined(COUNTING)
    color = vec4(1.0);
#elif defined(MOTION)
    // Pixels a second, weighted by how much it shows. The weight is in z.
    const float MOMENT = 1e-2;
    vec4 now = to_clip(paint.place);
    vec4 soon = to_clip(paint.place + paint.velocity * MOMENT);
    float shows = self.blend == SURFACE_BLEND_ADDITIVE ? dot(tint * texel.rgb, vec3(1.0 / 3.0)) : texel.a;
    color = vec4((soon.xy / soon.w - now.xy / now.w) * 0.5 * screen_size / MOMENT, 1.0, 0.0) * min(shows * alpha, 1.0);
#elif defined(CUTOUT)
    if (texel.a * alpha < max(self.cutoff, 1e-6)) {
        discard;
    }
    color = vec4(tint * texel.rgb / texel.a, 1.0);
    gl_FragDepth = depth / FURTHEST;
#else
    float gap = solid_depth(gl_FragCoord.xy) - depth;
#ifdef MESH
    texel *= float(hidden_side != (gl_FrontFacing ? 1u : 2u));
#endif
    texel *= self.has_softness ? clamp(gap / (self.softness * paint.scale), 0.0, 1.0) : float(gap > -1e-4 * depth);
    color = vec4(tint * texel.rgb, texel.a * alpha);
    if (self.blend == SURFACE_BLEND_ADDITIVE) {
        color = vec4(color.rgb * paint.color.a, 0.0);
    } else if (self.blend == SURFACE_BLEND_DISTORT) {
        vec3 at = vec3(4.0 * paint.uv, 2.0 * paint.age + 50.0 * paint.chance);
        vec2 wobble = vec2(smooth_noise(at, 1u), smooth_noise(at, 2u));
        color = vec4(wobble * color.a * self.distortion * paint.scale / (metres_a_pixel(paint.place) * screen_size), 0.0, 0.0);
    } else if (self.blend != SURFACE_BLEND_PREMULTIPLIED) {
        color.rgb *= alpha;
    }
#endif
}
