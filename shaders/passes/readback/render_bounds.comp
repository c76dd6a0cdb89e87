// Grows each instance's bounding box to hold everything that one renderer draws. One work group per live page.
#include "lib/effect/status.glsl"
#include "lib/stages/renderer.glsl"

#include "generated/material_values"

layout(local_size_x = GROUP_SIZE) in;

uniform uint adds_counts; // Set for an emitter's first renderer.

void main() {
    if (adds_counts != 0u && WORK_GROUP_INDEX == 0u) {
        add_counts();
    }
    LivePage page = live_page(WORK_GROUP_INDEX);
    Instance instance = load_instance(page.instance);
    if (instance.measured) {
        return;
    }
    vec3 bounds_max = vec3(-1e30);
    vec3 bounds_min = vec3(1e30);
    float speed = -1.0;
    // Fewer threads take more particles each, which saves most of the atomics.
    const uint THREADS = 16u;
    for (uint slot = gl_LocalInvocationIndex; gl_LocalInvocationIndex < THREADS && slot < page.filled;
         slot += THREADS) {
        RenderParticle s = to_render_particle(load_particle(page.page, slot, instance), instance);
        s.slot = WORK_GROUP_INDEX * PAGE_SIZE + slot;
        if (s.alive) {
            float radius = bounding_radius(PARAMETERS_FOR(s.context), s);
#ifdef HAS_MATERIAL
            radius += max_vertex_offset_of(s);
#endif
            bounds_max = max(bounds_max, s.position + radius);
            bounds_min = min(bounds_min, s.position - radius);
            speed = max(speed, length(s.velocity));
        }
    }
    if (speed >= 0.0) {
        add_bounds(page.instance, bounds_min, bounds_max, speed);
    }
}
