// Which particles a renderer draws, and in what order within an instance: BY_DEPTH, BY_STRIP, or that of the pool.
#include "lib/stages/renderer.glsl"

bool is_drawn(RenderParticle s) {
#ifdef BY_STRIP
    return s.alive && !s.culled; // A strip extends part of the way to a point that is not yet spawned.
#else
    return is_visible(s) && s.size > 0.0 && !s.culled && (s.weight > 0.0 || !supports_lod());
#endif
}

uint depth_key(vec3 position) {
    return ~ordered_bits(depth_of(position));
}

uint sort_key(RenderParticle s) {
#if defined(BY_DEPTH)
    return depth_key(s.position);
#elif defined(BY_STRIP)
    return s.strip_id.y;
#else
    return view_of(s.context.instance).rank;
#endif
}
