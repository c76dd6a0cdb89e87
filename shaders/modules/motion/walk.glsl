/* {
  "id": "walk",
  "stage": "motion",
  "description": "Holds a particle to the ground, which is the highest collider below it. With flock, it makes a herd or a crowd.",
  "parameters": [
    {"name": "height", "type": "number", "default": 0.5, "range": [0.01, 1e6], "slider": [0.05, 3], "unit": "m",
     "description": "Of its centre, above the ground."},
    {"name": "steepest", "type": "number", "default": 50, "range": [0, 89], "unit": "°",
     "description": "What is steeper is not ground."}
  ]
} */
#include "lib/collide.glsl"

void apply(Parameters self, Particle start, inout Particle p, float dt) {
    const float DEEPEST = 100.0;
    vec4 ground = vec4(UP, -1e30);
#define RUN(values, index)                                                                         \
    {                                                                                              \
        Pose pose = place(values(draw_of(p)));                                                     \
        Probe probe = Probe(into(pose, p.position), into(pose, p.position - DEEPEST * UP), 0.0, true, p.instance); \
        Touch touch = apply(values(draw_of(p)), probe);                                            \
        vec4 found = vec4(turned(pose.turn, touch.normal), out_of(pose, touch.point).y);           \
        ground = touch.share <= 1.0 && found.y >= cos(radians(self.steepest)) && found.w > ground.w ? found : ground; \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    if (ground.w > -1e30) {
        p.position.y = ground.w + self.height;
        p.velocity.y = -dot(p.velocity.xz, ground.xz) / ground.y;
    }
}
