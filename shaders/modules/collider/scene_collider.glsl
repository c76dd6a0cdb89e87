/* {
  "id": "scene_collider",
  "label": "Scene depth collider",
  "stage": "collider",
  "description": "Particles collide with whatever the game has drawn, using its depth buffer. Without a depth buffer, they collide with the ground at a height of 0.",
  "aliases": ["Depth Buffer Collision", "World Collision", "Screen-space collision"],
  "traits": ["reads_scene_depth"],
  "parameters": [
    {"name": "thickness", "type": "number", "default": 0.5, "range": [0.001, 1e6], "slider": [0.05, 5],
     "unit": "m",
     "description": "How thick each surface is assumed to be. Particles that are further behind a surface pass freely."}
  ]
} */
#include "lib/collision/scene_depth.glsl"

Pose place(Parameters self) {
    return Pose(vec3(0.0), IDENTITY_ROTATION);
}

Touch apply(Parameters self, Probe probe) {
    const float SAMPLES = 8.0;
    Instance instance = load_instance(probe.instance);
    vec3 from = effect_to_world(instance, vec4(probe.from, 1.0));
    vec3 path = effect_to_world(instance, vec4(probe.to, 1.0)) - from;
    float radius = probe.radius * instance.scale;
    float max_depth = self.thickness + length(path) / SAMPLES;
    for (float i = 1.0; probe.swept && i <= SAMPLES; ++i) {
        vec3 at = from + path * i / SAMPLES;
        SceneSurface surface = scene_surface(at);
        float gap = dot(at - surface.point, surface.normal) - radius;
        float start_gap = dot(from - surface.point, surface.normal) - radius;
        // A path that starts well behind the surface is passing behind its silhouette.
        if (surface.behind < max_depth && gap < 0.0 && start_gap > -0.1 * self.thickness - radius) {
            float fraction = clamp(start_gap / max(start_gap - gap, 1e-12), 0.0, 1.0) * i / SAMPLES;
            vec3 point = from + path * fraction - surface.normal * min(start_gap, 0.0);
            return Touch(fraction, world_to_effect(instance, vec4(point, 1.0)),
                         normalize(world_to_effect(instance, vec4(surface.normal, 0.0))), false);
        }
    }
    return NO_TOUCH;
}
