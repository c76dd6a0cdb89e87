/* {
  "id": "scene_collider",
  "stage": "collider",
  "description": "Whatever the game has drawn, by its depth buffer. Without one, the ground at a height of 0.",
  "parameters": [
    {"name": "thickness", "type": "number", "default": 0.5, "range": [0.001, 1e6], "slider": [0.05, 5],
     "unit": "m", "description": "How deep a surface is taken to be. Further behind it, particles pass."}
  ]
} */
#include "lib/scene.glsl"

Pose place(Parameters self) {
    return Pose(vec3(0.0), NO_TURN);
}

Touch apply(Parameters self, Probe probe) {
    const float SAMPLES = 8.0;
    Instance instance = load_instance(probe.instance);
    vec3 from = into_world(instance, probe.from);
    vec3 path = into_world(instance, probe.to) - from;
    float radius = probe.radius * instance.scale;
    float reach = self.thickness + length(path) / SAMPLES;
    for (float i = 1.0; probe.swept && i <= SAMPLES; ++i) {
        vec3 at = from + path * i / SAMPLES;
        Surface surface = scene_surface(at);
        float gap = dot(at - surface.point, surface.normal) - radius;
        float start_gap = dot(from - surface.point, surface.normal) - radius;
        // One that begins well behind the surface is passing behind its outline.
        if (surface.behind < reach && gap < 0.0 && start_gap > -0.1 * self.thickness - radius) {
            float share = clamp(start_gap / max(start_gap - gap, 1e-12), 0.0, 1.0) * i / SAMPLES;
            vec3 point = from + path * share - surface.normal * min(start_gap, 0.0);
            return Touch(share, out_of_world(instance, vec4(point, 1.0)),
                         normalize(out_of_world(instance, vec4(surface.normal, 0.0))), false);
        }
    }
    return NO_TOUCH;
}
