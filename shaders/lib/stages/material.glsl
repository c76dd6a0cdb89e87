// The material stage. Its modules run for each pixel of the emitter's sprites, strips, meshes and decals, after the
// renderer's own material and before lighting and blending. A module defines:
//     void apply(Parameters self, inout SurfacePixel pixel)
// lib/render/surface_pixel.glsl describes the struct. main_texture(uv), mask_texture(uv) and noise_texture(uv) read the
// renderer's textures.
#include "lib/material/values.glsl"
#include "lib/render/surface_pixel.glsl"

#include "generated/material"

void run_material_stage(EvalContext context, inout SurfacePixel pixel) {
#define RUN(values, index) apply(values(context), pixel);
    FOR_EACH_MATERIAL(RUN)
#undef RUN
}
