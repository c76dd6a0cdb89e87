/* {
  "id": "decal",
  "stage": "renderer",
  "description": "Projects a picture down each particle's own Y axis, onto the opaque scene that is within a box around the particle.",
  "aliases": ["Decal Renderer", "Projector", "Scorch mark", "Bullet hole", "Splat", "Ground marker"],
  "traits": ["decal"],
  "draws": "decals",
  "groups": ["surface", "material", "flipbook"],
  "attributes": ["orientation"],
  "defaults": {"blend": "alpha"},
  "parameters": [
    {"name": "aspect", "type": "number", "default": 1, "range": [0.0001, 10000.0], "slider": [0.25, 4],
     "description": "The picture's length along Z, divided by its width, which is the particle's size."},
    {"name": "depth", "type": "number", "default": 0.5, "range": [0.0001, 1e6], "slider": [0.05, 4], "unit": "m",
     "description": "The height of the box. Half of it is above the particle."},
    {"name": "depth_fade", "type": "number", "default": 0.5, "range": [0, 1], "varies": false,
     "description": "The decal fades out over this fraction of the way from the particle to the top or bottom of the box."},
    {"name": "angle_fade", "type": "vector2", "default": [60, 80], "range": [0, 180], "slider": [0, 90], "unit": "°", "varies": false,
     "description": "The decal fades out on surfaces that are tilted from it by between these two angles, where it would be smeared."}
  ]
} */
mat3 apply(Parameters self, RenderParticle s) {
    vec2 turn = unit_circle_point(s.angle);
    return 0.5 * s.axes * mat3(vec3(turn.x, 0.0, -turn.y) * s.size, UP * self.depth * s.scale,
                               vec3(turn.y, 0.0, turn.x) * s.size * self.aspect);
}

float bounding_radius(Parameters self, RenderParticle s) {
    return length(apply(self, s) * vec3(1.0));
}
