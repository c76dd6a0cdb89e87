// Shows an emitter's colliders as tinted glass, by asking each where a pixel's ray meets it.
#include "lib/draw/view.glsl"
#include "lib/emitter.glsl"
#include "lib/instance.glsl"
#include "lib/stages/collider.glsl"

uniform uint shown_instance;
uniform float reach;

out vec4 color;

// The depth of the nearest touch, and its tint.
void keep_nearer(inout vec2 nearest, Touch touch, Probe probe) {
    if (touch.share > 0.0 && touch.share <= 1.0 && touch.share * reach < nearest.x) {
        float slant = 1.0 - abs(dot(touch.normal, normalize(probe.to - probe.from)));
        vec3 squares = floor(2.0 * (touch.point - 0.01 * touch.normal) + 1e-3);
        nearest = vec2(touch.share * reach, 0.1 + 0.25 * slant * slant + 0.06 * mod(squares.x + squares.y + squares.z, 2.0));
    }
}

void main() {
    Instance instance = load_instance(shown_instance);
    Draw draw = BLANK_DRAW;
    draw.seed = instance.seed;
    draw.instance = instance.index;
    draw.time = instance.time - instance.lag / emitter.step_rate;
    draw.schedule = clamp((instance.from - instance.lag) / instance.period, 0.0, 1.0);

    Ray ray = ray_through(gl_FragCoord.xy);
    mat4 to_effect = inverse(transpose(mat4(instance.transform)));
    vec3 from = (to_effect * vec4(ray.origin, 1.0)).xyz;
    vec3 to = (to_effect * vec4(ray.origin + ray.way * reach, 1.0)).xyz;
    vec2 nearest = vec2(1.002 * solid_depth(gl_FragCoord.xy), 0.0);
#define RUN(values, index)                                                                         \
    {                                                                                              \
        Pose pose = place(values(draw));                                                           \
        Probe probe = Probe(into(pose, from), into(pose, to), 0.0, true, shown_instance);          \
        keep_nearer(nearest, apply(values(draw), probe), probe);                                   \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    color = vec4(0.03, 0.3, 0.2, 1.0) * nearest.y * (1.0 - smoothstep(0.3, 1.0, nearest.x / reach));
}
