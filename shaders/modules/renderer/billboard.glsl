/* {
  "id": "billboard",
  "stage": "renderer",
  "description": "A sprite, which streaks as it moves.",
  "draws": "quads",
  "groups": ["surface", "flipbook"],
  "parameters": [
    {"name": "facing", "type": "choice",
     "options": ["camera", "velocity", "axis", "flat", "orientation"], "default": "camera",
     "attributes": ["orientation"],
     "description": "Faces the camera freely, or with its top along its velocity or the axis. Or lies flat across the axis, or in the particle's own XY plane."},
    {"name": "axis", "type": "vector3", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1], "depends_on": "facing", "description": "For facing by axis, or flat."},
    {"name": "aspect", "type": "number", "unset": "Square", "range": [0.0001, 10000.0],
     "slider": [0.25, 4], "description": "Its height over its width."},
    {"name": "pivot", "type": "vector2", "unset": "Middle", "range": [-100, 100],
     "slider": [-0.5, 0.5],
     "description": "The point that sits on the particle, from its centre, in widths and heights."},
    {"name": "motion_blur", "type": "number", "default": 0.5, "range": [0, 60], "slider": [0, 4],
     "description": "How long the shutter is open, in sixtieths of a second."}
  ]
} */
mat2x3 billboard_plane(Parameters self, Shown s) {
    vec3 axis = direction_or_up(self.facing == BILLBOARD_FACING_VELOCITY ? s.velocity : s.effect_axes * self.axis);
    mat3 level = turn_up_to(axis);
    return self.facing == BILLBOARD_FACING_CAMERA        ? mat2x3(camera)
           : self.facing == BILLBOARD_FACING_FLAT        ? mat2x3(level[0], -level[2])
           : self.facing == BILLBOARD_FACING_ORIENTATION ? mat2x3(s.axes)
               : mat2x3(direction_or_up(cross(axis, toward_camera(s.position))), axis);
}

Quad apply(Parameters self, Shown s) {
    vec2 turn = on_circle(s.angle);
    mat2x3 sides = billboard_plane(self, s) * mat2(turn, vec2(-turn.y, turn.x) * (self.has_aspect ? self.aspect : 1.0)) * (0.5 * s.size);
    Quad quad = Quad(s.position - sides * (2.0 * self.pivot), sides[0], sides[1], 1.0);

    // Blur stretches it within its own plane.
    vec3 normal = direction_or_up(cross(normalize(sides[0]), normalize(sides[1])));
    vec3 travel = self.surface.blend == SURFACE_BLEND_CUTOUT ? vec3(0.0) : travel_of(s, self.motion_blur);
    travel -= normal * dot(travel, normal);
    vec3 way = direction_or_up(travel);
    float stretch = 0.5 * length(travel) / max(length(way * sides), 1e-20);
    return Quad(quad.centre - 0.5 * travel, quad.right + way * dot(quad.right, way) * stretch,
                quad.up + way * dot(quad.up, way) * stretch, 1.0 / (1.0 + stretch));
}

float reach(Parameters self, Shown s) {
    vec2 sides = vec2(1.0, self.has_aspect ? self.aspect : 1.0) * s.size;
    return length(sides * (0.5 + abs(self.pivot))) + 1.5 * length(travel_of(s, self.motion_blur));
}
