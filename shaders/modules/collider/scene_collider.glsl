/* {
  "id": "scene_collider",
  "label": "Scene depth collider",
  "stage": "collider",
  "description": "Particles collide with whatever the game has drawn, using its depth buffer. In the editor they meet the preview scene, as the saved view sees it. With neither, they collide with the ground at a height of 0.",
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

bool is_crossed(SceneSurface surface, vec3 from, vec3 to, float radius, float thickness, float max_depth) {
    // A path that starts well behind the surface is passing behind its silhouette.
    return surface.behind < max_depth && dot(to - surface.point, surface.normal) - radius < 0.0 &&
           dot(from - surface.point, surface.normal) - radius > -0.1 * thickness - radius;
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
        if (has_ground != 0u && !is_crossed(surface, from, at, radius, self.thickness, max_depth)) {
            surface = SceneSurface(vec3(at.x, 0.0, at.z), UP, 0.0);
        }
        if (is_crossed(surface, from, at, radius, self.thickness, max_depth)) {
            float gap = dot(at - surface.point, surface.normal) - radius;
            float start_gap = dot(from - surface.point, surface.normal) - radius;
            float fraction = clamp(start_gap / max(start_gap - gap, 1e-12), 0.0, 1.0) * i / SAMPLES;
            vec3 point = from + path * fraction - surface.normal * min(start_gap, 0.0);
            return Touch(fraction, world_to_effect(instance, vec4(point, 1.0)),
                         normalize(world_to_effect(instance, vec4(surface.normal, 0.0))), false);
        }
    }
    return NO_TOUCH;
}
