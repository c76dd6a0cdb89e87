/* {
  "id": "walk",
  "stage": "motion",
  "description": "Keeps a particle on the ground, which is the highest collider below it. Together with flock, it makes a herd or a crowd.",
  "aliases": ["Stick to ground", "Ground follow", "Crowd", "Herd"],
  "traits": ["needs_collider"],
  "parameters": [
    {"name": "height", "type": "number", "default": 0.5, "range": [0.01, 1e6], "slider": [0.05, 3], "unit": "m",
     "description": "The height of the particle's centre above the ground."},
    {"name": "steepest", "label": "Max slope", "type": "number", "default": 50, "range": [0, 89], "unit": "°",
     "description": "A surface that is steeper than this does not count as ground."}
  ]
} */
#include "lib/collision/response.glsl"

void apply(Parameters self, Particle start, inout Particle p, float dt) {
    const float RAY_LENGTH = 100.0;
    vec4 ground = vec4(UP, -1e30);
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        Pose pose = place(values(context_of(p)));                                                                      \
        Probe probe = Probe(to_pose_space(pose, p.position), to_pose_space(pose, p.position - RAY_LENGTH * UP), 0.0,   \
                            true, p.instance);                                                                         \
        Touch hit = apply(values(context_of(p)), probe);                                                               \
        vec4 found = vec4(rotate_by_quat(pose.turn, hit.normal), from_pose_space(pose, hit.point).y);              \
        ground = hit.share <= 1.0 && found.y >= cos(radians(self.steepest)) && found.w > ground.w ? found : ground; \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    if (ground.w > -1e30) {
        p.position.y = ground.w + self.height;
        p.velocity.y = -dot(p.velocity.xz, ground.xz) / ground.y;
    }
}
