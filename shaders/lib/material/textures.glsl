// A material's textures. For each one that a program has, render/surface/surface_textures.cpp defines the type of its
// sampler. Each frame is its own array layer, so that neither filtering nor mipmaps bleed between frames.
#include "lib/material/sampling.glsl"

// These are set before expressions are evaluated, because their look-ups need them.
TextureSampling main_sampling = TextureSampling(0, false, ivec2(0), false, vec2(1.0), vec2(0.0), vec2(0.0), 0.0, false);
TextureSampling mask_sampling = TextureSampling(0, false, ivec2(0), false, vec2(1.0), vec2(0.0), vec2(0.0), 0.0, false);
TextureSampling noise_sampling = TextureSampling(0, false, ivec2(0), false, vec2(1.0), vec2(0.0), vec2(0.0), 0.0, false);

#ifdef FRAMES_SAMPLER
uniform FRAMES_SAMPLER frames;
uniform vec4 frames_packing;
#define sample_main(at, frame) sample_texture(frames, frames_packing, main_sampling, at, frame)
#else
#define sample_main(at, frame) vec4(1.0)
#endif

#ifdef MASK_FRAMES_SAMPLER
uniform MASK_FRAMES_SAMPLER mask_frames;
uniform vec4 mask_frames_packing;
#define sample_mask(at, frame) sample_texture(mask_frames, mask_frames_packing, mask_sampling, at, frame)
#else
#define sample_mask(at, frame) vec4(1.0)
#endif

#ifdef NOISE_FRAMES_SAMPLER
uniform NOISE_FRAMES_SAMPLER noise_frames;
uniform vec4 noise_frames_packing;
#define sample_noise(at, frame) sample_texture(noise_frames, noise_frames_packing, noise_sampling, at, frame)
#else
#define sample_noise(at, frame) vec4(1.0)
#endif

#ifdef NORMAL_FRAMES_SAMPLER
uniform NORMAL_FRAMES_SAMPLER normal_frames;
uniform vec4 normal_frames_packing;
#define sample_normal(at, frame) sample_texture(normal_frames, normal_frames_packing, without_border(main_sampling), at, frame)
#else
#define sample_normal(at, frame) vec4(0.5)
#endif

#ifdef MOTION_FRAMES_SAMPLER
uniform MOTION_FRAMES_SAMPLER motion_frames;
uniform vec4 motion_frames_packing;
#define sample_motion(at, frame) sample_texture(motion_frames, motion_frames_packing, without_border(main_sampling), at, frame)
#else
#define sample_motion(at, frame) vec4(0.5)
#endif

#ifdef SIX_WAY_FRAMES_SAMPLER
uniform SIX_WAY_FRAMES_SAMPLER six_way_frames;
uniform vec4 six_way_frames_packing;
#define sample_six_way(at, frame) sample_texture(six_way_frames, six_way_frames_packing, main_sampling, at, frame)
#else
#define sample_six_way(at, frame) vec4(1.0)
#endif

#ifdef EMISSION_FRAMES_SAMPLER
uniform EMISSION_FRAMES_SAMPLER emission_frames;
uniform vec4 emission_frames_packing;
#define sample_emission(at, frame) sample_texture(emission_frames, emission_frames_packing, main_sampling, at, frame)
#else
#define sample_emission(at, frame) vec4(1.0)
#endif

#ifdef DEPTH_FRAMES_SAMPLER
uniform DEPTH_FRAMES_SAMPLER depth_frames;
uniform vec4 depth_frames_packing;
#define sample_depth(at, frame) sample_texture(depth_frames, depth_frames_packing, main_sampling, at, frame)
#else
#define sample_depth(at, frame) vec4(0.5)
#endif

// A border is zero, which in a map of vectors is not neutral.
TextureSampling without_border(TextureSampling sampling) {
    sampling.wraps *= ivec2(notEqual(sampling.wraps, ivec2(MATERIAL_WRAP_U_BORDER)));
    return sampling;
}

// What expressions can read of the surface. Directions are in effect space.
struct SurfacePoint {
    vec2 uv;
    vec3 normal;
    vec3 view;
    float frame; // The flipbook frame, without its fraction.
};

SurfacePoint surface_point = SurfacePoint(vec2(0.5), UP, UP, 0.0);

vec4 main_texture(vec2 uv) {
    return sample_main(coordinates_at(uv), surface_point.frame);
}

vec4 mask_texture(vec2 uv) {
    return sample_mask(coordinates_at(uv), 0.0);
}

vec4 noise_texture(vec2 uv) {
    return sample_noise(coordinates_at(uv), 0.0);
}
