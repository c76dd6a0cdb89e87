// What one renderer's particles put into a grid.
#include "lib/draw/grid.glsl"
#include "lib/stages/renderer.glsl"

// It may move `s`, and change its size, to where the matter is.
Matter matter_of(inout Shown s) {
#if defined(DRAWS_VOLUME)
    return apply(VALUES(s.draw), s);
#elif defined(DRAWS_LIGHT)
    return Matter(dot(apply(VALUES(s.draw), s), vec3(1.0)), vec3(0.0), vec3(0.0));
#elif defined(DRAWS_TREES)
    return crown_matter(VALUES(s.draw), s);
#else
#ifdef SHADOW_SIZE
    s.size = SHADOW_SIZE(s);
#endif
    return Matter(area_of(s) * min(s.color.a, 1.0) * VALUES(s.draw).surface.shadow, vec3(0.0), vec3(0.0));
#endif
}
