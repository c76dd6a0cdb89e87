/* {
  "id": "bank",
  "stage": "turn",
  "description": "Points a mesh's +Z along its velocity with its +Y upward, and leans it into turns.",
  "attributes": ["orientation", "tumbling", "roll"],
  "parameters": [
    {"name": "lean", "type": "number", "default": 1, "range": [0, 100], "slider": [0, 3],
     "description": "At 1 it leans as a bird must under the Earth's gravity. At 0 it stays upright."},
    {"name": "agility", "type": "number", "default": 10, "range": [0.01, 1e6], "slider": [1, 40], "unit": "/s",
     "description": "How fast the body follows. Less hides the jostling of a crowd."}
  ]
} */
void apply(Parameters self, inout Particle p, float dt) {
    const float GRAVITY = 9.8;
    const float WALKING_PACE = 0.2; // Much slower than this, it keeps its heading.
    vec3 was = turned(p.orientation, vec3(0.0, 0.0, 1.0));
    float speed = length(p.velocity);
    float follow = p.steps == 0.0 && dt == 0.0 ? 1.0 : (1.0 - exp(-self.agility * dt)) * min(speed / WALKING_PACE, 1.0);
    vec3 ahead = direction_or_up(mix(was, speed > 1e-9 ? p.velocity / speed : was, follow));

    // The tangent of the bank is the speed times the rate of turn, over gravity.
    float leftward = dt > 0.0 ? speed * cross(was, ahead).y / dt : 0.0;
    p.roll = mix(p.roll, -atan(self.lean * leftward / GRAVITY), follow);

    float yaw = dot(ahead.xz, ahead.xz) > 1e-12 ? atan(ahead.x, ahead.z) : 0.0;
    vec4 posed = then(then(turn_by(vec3(0.0, 0.0, p.roll)), turn_by(vec3(-atan(ahead.y, length(ahead.xz)), 0.0, 0.0))), turn_by(UP * yaw));
    vec4 change = then(reversed(p.orientation), posed);
    p.tumbling += dt > 0.0 ? change.xyz * (change.w < 0.0 ? -2.0 : 2.0) / dt : vec3(0.0);
    p.orientation = posed;
}
