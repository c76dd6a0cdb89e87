// The fragment shader of every SurfaceRenderer: quads, strips, strands, meshes and trees. lib/stages/renderer.glsl
// describes its inputs and the flags STRIP, FADES_ACROSS_V, MESH and PRELIT. The flags OVERDRAW, MOTION_VECTORS and
// CUTOUT select what it outputs.
#include "lib/render/lighting.glsl"
#include "lib/render/packed_frames.glsl"
#include "lib/render/varyings.glsl"

#ifdef STRIP
#include "lib/strips/fragment.glsl"
SurfaceVaryings varyings;
#else
in SurfaceVaryings varyings;
#endif

// Each frame is its own array layer, so that neither filtering nor mipmaps bleed between frames. For a packed texture,
// PACKED_FRAMES or PACKED_DISSOLVE is the type of its sampler.
#ifdef PACKED_FRAMES
uniform PACKED_FRAMES frames;
uniform vec4 frames_packing;
#define sample_frames(uv, frame) SAMPLE_PACKED(frames, frames_packing, uv, frame)
#else
uniform sampler2DArray frames;
#define sample_frames(uv, frame) texture(frames, vec3(uv, frame))
#endif

#ifdef PACKED_DISSOLVE
uniform PACKED_DISSOLVE dissolve_frames;
uniform vec4 dissolve_frames_packing;
#define sample_dissolve(uv) SAMPLE_PACKED(dissolve_frames, dissolve_frames_packing, uv, 0.0)
#else
uniform sampler2DArray dissolve_frames;
#define sample_dissolve(uv) texture(dissolve_frames, vec3(uv, 0.0))
#endif

vec4 gradient_map_at(float brightness) {
    EvalContext context = BLANK_CONTEXT;
    context.instance = uint(varyings.instance + 0.5);
    context.phase = brightness;
    return PARAMETERS_FOR(context).surface.gradient_map;
}

#include "lib/render/shade_surface.glsl"

void main() {
    bool covered = true;
#ifdef STRIP
    varyings = strip_varyings(covered);
#endif
    shade_surface(CONSTANT_PARAMETERS.surface, CONSTANT_PARAMETERS.flipbook, covered);
}
