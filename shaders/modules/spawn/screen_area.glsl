/* {
  "id": "screen_area",
  "label": "Rate by screen size",
  "stage": "spawn",
  "description": "Spawns a stream whose rate follows how large the emitter looks to the instance's camera.",
  "aliases": ["Spawn LOD", "Scalability", "Screen coverage"],
  "traits": ["reads_camera"],
  "attributes": ["remainder"],
  "births": {"amount": "rate", "per": "second"},
  "parameters": [
    {"name": "rate", "type": "number", "default": 10000, "range": [0, 1e9], "slider": [1, 1e6],
     "unit": "/s", "redrawn": true,
     "description": "How many particles spawn each second when the emitter covers a square as high as the screen. This is the highest rate."},
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the sphere that represents the emitter when its size on the screen is measured."}
  ]
} */
Emission apply(Parameters self, Source source) {
    EvalContext context = context_at(source, source.from);
    vec3 centre = from_pose_space(base_pose_of(source, source.from, inheritance_of(context)),
                                  placement_of(context).pose.position);
    Instance view = source.instance;
    float radius =
        self.radius * view.zoom / (view.orthographic ? 1.0 : max(distance(centre, view.camera_position), 1e-6));
    float area = min(PI * radius * radius, 1.0);
    return emit_throughout(source, self.rate * area * (source.to - source.from) / emitter.step_rate);
}
