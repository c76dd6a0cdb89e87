// Shades one pixel of a surface. Texture colours and the output are premultiplied by alpha. Before including this, a
// fragment shader declares `varyings`, `frame_count`, sample_frames, sample_dissolve and gradient_map_at.
#include "lib/render/fog.glsl"
#include "lib/noise.glsl"

uniform uint hidden_side; // For a mesh: 1 hides front faces, 2 hides back faces, and 0 hides neither.

out vec4 color;

vec4 texture_at(SurfaceParameters self, FlipbookParameters flipbook) {
    vec2 tiling = self.has_tiling ? self.tiling : vec2(1.0);
    // A mirrored axis starts from the far edge, so that it need not wrap.
    vec2 uv = varyings.uv * tiling + vec2(lessThan(tiling, vec2(0.0))) - self.scroll * varyings.age;
    float frame = max(varyings.frame, 0.0);
    vec2 pair = floor(frame + 1e-3) + vec2(0.0, 1.0);
    float between = flipbook.blend_frames ? max(frame - pair.x, 0.0) : 0.0;
    pair = flipbook.loop || flipbook.random_start ? floor(mod(pair + 0.5, frame_count)) : min(pair, frame_count - 1.0);
    vec4 texel = sample_frames(uv, pair.x);
#ifdef BLENDS_FRAMES
    texel = mix(texel, sample_frames(uv, pair.y), between);
#endif
    if (self.texture_alpha == SURFACE_TEXTURE_ALPHA_BRIGHTNESS) {
        // The texture was painted over black, so it is already premultiplied. Alpha is its brightness in sRGB.
        float brightness = clamp(max(texel.r, max(texel.g, texel.b)), 1e-9, 1.0);
        float alpha = brightness > 1e-9 ? pow(brightness, 1.0 / 2.2) : 0.0;
        // A gradient map reads that brightness too, and a cutout divides by alpha.
        texel = vec4(texel.rgb * (self.has_gradient_map                ? alpha / brightness
                                  : self.blend == SURFACE_BLEND_CUTOUT ? alpha
                                                                       : 1.0),
                     alpha);
    }
    return texel;
}

vec4 surface_color(SurfaceParameters self, FlipbookParameters flipbook) {
    vec2 offset = varyings.uv * 2.0 - 1.0;
#if defined(STRIP) || defined(FADES_ACROSS_V)
    offset.x = 0.0;
#endif
    float inside = max(1.0 - dot(offset, offset), 0.0);
    vec4 texel = vec4(is_square(self) ? 1.0 : inside * inside);
    if (self.has_texture) {
        texel = texture_at(self, flipbook);
    }
    if (self.has_gradient_map) {
        vec4 mapped = gradient_map_at(dot(texel.rgb, vec3(0.2126, 0.7152, 0.0722)));
        texel = vec4(mapped.rgb, 1.0) * mapped.a * texel.a;
    }
#if defined(IS_FRACTURE) || defined(IS_TREE)
    texel = varyings.frame < 0.5 * UNTEXTURED_FRAME ? vec4(1.0) : texel;
#endif
#ifdef IS_TREE
    texel *= float(varyings.uv.y >= 0.0 && varyings.uv.y <= 1.0 && abs(varyings.uv.x - 0.5) <= varyings.half_width);
#endif
    if (self.has_dissolve) {
        const float EDGE = 0.15;
        vec2 uv = varyings.uv + varyings.random * vec2(1.0, 7.0);
        float level = min(sample_dissolve(uv).r, 1.0);
        texel *= clamp((level - varyings.dissolve * (1.0 + EDGE)) / EDGE + 1.0, 0.0, 1.0);
    }
    return texel;
}

vec3 lighting(SurfaceParameters self) {
#ifdef PRELIT
    return vec3(1.0);
#endif
    vec3 normal = normalize_or_up(varyings.normal);
#ifdef MESH
    normal *= gl_FrontFacing ? 1.0 : -1.0;
    const float WRAP = 0.0;
#else
    const float WRAP = 1.0;
#endif
    use_lighting_of(uint(varyings.instance + 0.5));
    vec3 light = incident_light(varyings.position, normal, WRAP);
#ifdef TRANSLUCENCY
    light = mix(light, incident_light(varyings.position, -normal, WRAP), 0.5 * TRANSLUCENCY);
#endif
    return self.has_lit ? mix(vec3(1.0), light, varyings.lit) : vec3(1.0);
}

#ifdef MOTION_VECTORS
// Returns the velocity of the surface plus that of its scrolling texture, in pixels per second.
vec2 screen_velocity(SurfaceParameters self) {
    vec4 now = to_clip(varyings.position);
    vec4 later = to_clip(varyings.position + varyings.velocity * MOTION_INTERVAL);
    vec2 tiling = self.has_tiling ? mix(self.tiling, vec2(1e9), equal(self.tiling, vec2(0.0))) : vec2(1.0);
    vec2 sliding = (self.has_texture ? self.scroll / tiling : vec2(0.0)) - vec2(varyings.stretch.x, 0.0);
#ifdef STRIP
    mat2 uv_per_pixel = strip_uv_gradients();
#else
    mat2 uv_per_pixel = mat2(dFdx(varyings.uv), dFdy(varyings.uv));
#endif
    return (later.xy / later.w - now.xy / now.w) * 0.5 * screen_size / MOTION_INTERVAL +
           (abs(determinant(uv_per_pixel)) > 1e-9 ? inverse(uv_per_pixel) * sliding : vec2(0.0));
}
#endif

void shade_surface(SurfaceParameters self, FlipbookParameters flipbook, bool covered) {
#ifdef MOTION_VECTORS
    vec2 velocity = screen_velocity(self);
#endif
    vec4 texel = surface_color(self, flipbook);
    if (!covered) {
        discard; // This must follow the texture reads, whose derivatives need the adjacent pixels.
    }
    // Coverage cannot exceed 1, but additive radiance has no limit.
    texel /= self.blend == SURFACE_BLEND_ADDITIVE ? 1.0 : max(texel.a, 1.0);
    float depth = depth_of(varyings.position);
    if (self.has_near_fade) {
        texel *= smoothstep(0.5, 1.0, depth / (self.near_fade * varyings.scale));
    }
#if !defined(OVERDRAW)
    if (texel == vec4(0.0)) {
        discard; // This comes before the lighting, which is most of the work.
    }
#endif
    float alpha = min(varyings.color.a, 1.0);
    vec3 tint = varyings.color.rgb * lighting(self);

#if defined(OVERDRAW)
    color = vec4(1.0);
#elif defined(MOTION_VECTORS)
    // The velocity is in pixels per second, weighted by visibility. The weight is in z.
    float visibility = self.blend == SURFACE_BLEND_ADDITIVE ? dot(tint * texel.rgb, vec3(1.0 / 3.0)) : texel.a;
    color = vec4(velocity, 1.0, 0.0) * min(visibility * alpha, 1.0);
#elif defined(CUTOUT)
    if (texel.a * alpha < max(self.cutoff, 1e-6)) {
        discard;
    }
    color = vec4(mix(fog_color, tint * texel.rgb / texel.a, fog_transmittance(varyings.position)), 1.0);
#ifdef STRIP
    gl_FragDepth = encode_depth(depth, is_orthographic()); // A strip's triangles are flat on the screen.
#endif
#else
    float gap = opaque_depth(gl_FragCoord.xy) - depth;
#ifdef MESH
    texel *= float(hidden_side != (gl_FrontFacing ? 1u : 2u));
#endif
    texel *= self.has_softness ? clamp(gap / (self.softness * varyings.scale), 0.0, 1.0) : float(gap > -1e-4 * depth);
    color = vec4(tint * texel.rgb, texel.a * alpha);
    if (self.blend == SURFACE_BLEND_ADDITIVE) {
        color = vec4(color.rgb * varyings.color.a, 0.0);
    } else if (self.blend == SURFACE_BLEND_DISTORT) {
        vec3 at = vec3(4.0 * varyings.uv, 2.0 * varyings.age + 50.0 * varyings.random);
        vec2 wobble = vec2(smooth_noise(at, 1u), smooth_noise(at, 2u));
        color = vec4(wobble * color.a * self.distortion * varyings.scale /
                         (metres_per_pixel(varyings.position) * screen_size),
                     sqrt(max(depth, 0.0)) * color.a, color.a);
        return;
    } else if (self.blend != SURFACE_BLEND_PREMULTIPLIED) {
        color.rgb *= alpha;
    }
    // Fog replaces the colour of what covers the background, and hides what only adds to it or darkens it.
    color = mix(self.blend == SURFACE_BLEND_MULTIPLY ? vec4(0.0) : vec4(fog_color, 1.0) * color.a, color,
                fog_transmittance(varyings.position));
#endif
}
