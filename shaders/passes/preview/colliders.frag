// Draws an emitter's colliders as tinted glass, by casting each pixel's ray against them.
#include "lib/render/view.glsl"
#include "lib/effect/emitter.glsl"
#include "lib/effect/instance.glsl"
#include "lib/stages/collider.glsl"

uniform uint instance_index;
uniform float ray_length;

out vec4 color;

// Keeps the depth and the opacity of the nearest hit.
void keep_nearer(inout vec2 nearest, Touch hit, Probe probe) {
    if (hit.share > 0.0 && hit.share <= 1.0 && hit.share * ray_length < nearest.x) {
        float slant = 1.0 - abs(dot(hit.normal, normalize(probe.to - probe.from)));
        vec3 squares = floor(2.0 * (hit.point - 0.01 * hit.normal) + 1e-3);
        nearest = vec2(hit.share * ray_length,
                       0.1 + 0.25 * slant * slant + 0.06 * mod(squares.x + squares.y + squares.z, 2.0));
    }
}

void main() {
    Instance instance = load_instance(instance_index);
    EvalContext context = BLANK_CONTEXT;
    context.seed = instance.seed;
    context.instance = instance.index;
    context.clock = instance.clock - vec2(0.0, instance.lag / emitter.step_rate);
    context.schedule = clamp((instance.from - instance.lag) / instance.period, 0.0, 1.0);

    Ray ray = ray_through(gl_FragCoord.xy);
    mat4 to_effect = inverse(transpose(mat4(instance.transform)));
    vec3 from = (to_effect * vec4(ray.origin, 1.0)).xyz;
    vec3 to = (to_effect * vec4(ray.origin + ray.direction * ray_length, 1.0)).xyz;
    vec2 nearest = vec2(1.002 * opaque_depth(gl_FragCoord.xy), 0.0);
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        Pose pose = place(values(context));                                                                            \
        Probe probe = Probe(to_pose_space(pose, from), to_pose_space(pose, to), 0.0, true, instance_index);            \
        keep_nearer(nearest, apply(values(context), probe), probe);                                                    \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    color = vec4(0.03, 0.3, 0.2, 1.0) * nearest.y * (1.0 - smoothstep(0.3, 1.0, nearest.x / ray_length));
}
