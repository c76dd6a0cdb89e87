/* {
  "id": "billboard",
  "stage": "renderer",
  "description": "Draws each particle as a sprite, which streaks as it moves.",
  "aliases": ["Sprite", "Sprite Renderer", "Quad", "Flipbook", "Texture Sheet Animation", "SubUV", "Stretched Billboard", "Stretch", "Dissolve", "Depth Fade", "Proximity Fade", "Heat haze"],
  "fast_path": ["profile", "texture", "motion_blur", "layer", "axis", "cutoff", "distortion"],
  "draws": "quads",
  "groups": ["surface", "flipbook", "sorting"],
  "parameters": [
    {"name": "facing", "label": "Alignment", "type": "choice",
     "options": ["camera", "velocity", "axis", "flat", "orientation"], "default": "camera",
     "attributes": ["orientation"], "option_attributes": {"velocity": ["last_velocity"]},
     "description": "Camera faces the camera freely. Velocity and axis also keep the sprite's top along that direction, and a particle that stops keeps its heading. Flat lies across the axis. Orientation lies in the particle's own XY plane."},
    {"name": "axis", "type": "vector3", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1], "depends_on": "facing",
     "description": "The direction that the axis and flat alignments use."},
    {"name": "aspect", "label": "Stretch", "type": "number", "unset": "Square", "range": [0.0001, 10000.0],
     "slider": [0.25, 4],
     "description": "The sprite's height divided by its width. With the velocity alignment, this stretches the sprite along its motion."},
    {"name": "pivot", "type": "vector2", "unset": "Middle", "range": [-100, 100],
     "slider": [-0.5, 0.5],
     "description": "The point of the sprite that sits on the particle, measured from the sprite's centre in widths and heights."},
    {"name": "motion_blur", "type": "number", "default": 0.5, "range": [0, 60], "slider": [0, 4],
     "description": "How long the camera's shutter is open, in sixtieths of a second. A longer time makes longer streaks."}
  ]
} */
mat2x3 billboard_plane(Parameters self, RenderParticle s) {
    vec3 axis = normalize_or_up(self.facing == BILLBOARD_FACING_VELOCITY ? s.heading : s.effect_axes * self.axis);
    mat3 basis = basis_with_up(axis);
    return self.facing == BILLBOARD_FACING_CAMERA ? mat2x3(camera)
           : self.facing == BILLBOARD_FACING_FLAT ? mat2x3(basis[0], -basis[2])
           : self.facing == BILLBOARD_FACING_ORIENTATION
               ? mat2x3(s.axes)
               : mat2x3(normalize_or_up(cross(axis, toward_camera(s.position))), axis);
}

Quad apply(Parameters self, RenderParticle s) {
    vec2 axis = unit_circle_point(s.angle);
    mat2x3 sides = billboard_plane(self, s) *
                   mat2(axis, vec2(-axis.y, axis.x) * (self.has_aspect ? self.aspect : 1.0)) * (0.5 * s.size);
    Quad quad = Quad(s.position - sides * (2.0 * self.pivot), sides[0], sides[1], 1.0);

    // Motion blur stretches the quad within its own plane.
    vec3 normal = normalize_or_up(cross(normalize(sides[0]), normalize(sides[1])));
    vec3 travel = self.surface.blend == SURFACE_BLEND_CUTOUT ? vec3(0.0) : travel_of(s, self.motion_blur);
    travel -= normal * dot(travel, normal);
    vec3 direction = normalize_or_up(travel);
    float stretch = 0.5 * length(travel) / max(length(direction * sides), 1e-20);
    return Quad(quad.centre - 0.5 * travel, quad.right + direction * dot(quad.right, direction) * stretch,
                quad.up + direction * dot(quad.up, direction) * stretch, 1.0 / (1.0 + stretch));
}

float bounding_radius(Parameters self, RenderParticle s) {
    vec2 sides = vec2(1.0, self.has_aspect ? self.aspect : 1.0) * s.size;
    return length(sides * (0.5 + abs(self.pivot))) + 1.5 * length(travel_of(s, self.motion_blur));
}
