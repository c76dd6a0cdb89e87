// Converts a particle into the participating medium that it adds to a voxel grid, for any kind of renderer.
#include "lib/render/voxel_grid.glsl"
#include "lib/stages/renderer.glsl"

// Returns a negative number if the instance has no grid. With WITH_COLOR, a pass makes one instance's volume.
int grid_index_of(uint instance) {
#ifdef WITH_COLOR
    return 0;
#else
    return view_of(instance).shadow_grid;
#endif
}

// This may move and resize `s` to where the medium is.
Medium medium_of(inout RenderParticle s) {
#if defined(DRAWS_VOLUME)
    return apply(PARAMETERS_FOR(s.context), s);
#elif defined(DRAWS_LIGHT)
    return Medium(dot(apply(PARAMETERS_FOR(s.context), s), vec3(1.0)), vec3(0.0), vec3(0.0));
#elif defined(DRAWS_TREES)
    return crown_medium(PARAMETERS_FOR(s.context), s);
#else
#ifdef SHADOW_SIZE
    s.size = SHADOW_SIZE(s);
#endif
    return Medium(area_of(s) * min(s.color.a, 1.0) * PARAMETERS_FOR(s.context).surface.shadow, vec3(0.0), vec3(0.0));
#endif
}
