/* {
  "id": "bank",
  "stage": "turn",
  "description": "Points a mesh's +Z along its velocity with its +Y upward, and leans the mesh into turns.",
  "aliases": ["Flight Orientation", "Roll into turns", "Look ahead"],
  "attributes": ["orientation", "tumbling", "roll"],
  "parameters": [
    {"name": "lean", "type": "number", "default": 1, "range": [0, 100], "slider": [0, 3],
     "description": "At 1 the mesh leans as a bird must under the Earth's gravity. At 0 it stays upright."},
    {"name": "agility", "type": "number", "default": 10, "range": [0.01, 1e6], "slider": [1, 40], "unit": "/s",
     "description": "How quickly the mesh follows a change of direction. A lower value hides the jostling of a crowd."}
  ]
} */
void apply(Parameters self, inout Particle p, float dt) {
    const float GRAVITY = 9.8;
    const float MIN_TURNING_SPEED = 0.2; // Well below this speed, the particle keeps its heading.
    vec3 was = rotate_by_quat(p.orientation, vec3(0.0, 0.0, 1.0));
    float speed = length(p.velocity);
    float follow =
        p.steps == 0.0 && dt == 0.0 ? 1.0 : (1.0 - exp(-self.agility * dt)) * min(speed / MIN_TURNING_SPEED, 1.0);
    vec3 ahead = normalize_or_up(mix(was, speed > 1e-9 ? p.velocity / speed : was, follow));

    // The tangent of the bank angle is the speed times the turn rate, divided by gravity.
    float leftward = dt > 0.0 ? speed * cross(was, ahead).y / dt : 0.0;
    p.roll = mix(p.roll, -atan(self.lean * leftward / GRAVITY), follow);

    float yaw = dot(ahead.xz, ahead.xz) > 1e-12 ? atan(ahead.x, ahead.z) : 0.0;
    vec4 posed =
        concat_rotations(concat_rotations(rotation_from_vector(vec3(0.0, 0.0, p.roll)),
                                          rotation_from_vector(vec3(-atan(ahead.y, length(ahead.xz)), 0.0, 0.0))),
                         rotation_from_vector(UP * yaw));
    vec4 change = concat_rotations(inverse_rotation(p.orientation), posed);
    p.tumbling += dt > 0.0 ? change.xyz * (change.w < 0.0 ? -2.0 : 2.0) / dt : vec3(0.0);
    p.orientation = posed;
}
