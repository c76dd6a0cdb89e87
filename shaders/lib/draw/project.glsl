#include "lib/draw/sprite.glsl"
#include "lib/stages/appearance.glsl"
#include "lib/stages/renderer.glsl"

uniform mat4 view_projection;
uniform float pixels_per_metre; // Where clip-space w is 1.

vec2 to_pixels(vec4 clip) {
    return (clip.xy / clip.w * 0.5 + 0.5) * screen_size;
}

// The particle at the time shown, which lies up to a step before its state. A sprite without light
// is not to be drawn.
Sprite project(Particle p, Instance instance) {
    p = aged(p, -instance.lag);
    p.position -= p.velocity * (instance.lag / emitter.step_rate);
    p = with_appearance(p);
    float shutter = min(style_of(draw_of(p)).shutter, p.steps / emitter.step_rate);

    vec4 head = view_projection * vec4(vec4(p.position, 1.0) * instance.transform, 1.0);
    vec4 travel = view_projection * vec4(vec4(p.velocity * shutter, 0.0) * instance.transform, 0.0);
    float clearance = head.z + head.w;
    float advance = travel.z + travel.w;
    vec4 tail = head - travel * (advance > clearance ? clearance / advance : 1.0);

    vec2 from = to_pixels(tail);
    vec2 to = to_pixels(head);
    float radius = p.size * instance.scale * pixels_per_metre / (head.w + tail.w);
    // Written so that a NaN fails.
    bool shown = p.steps >= 0.0 && clearance > 0.0 && radius > 0.0 &&
                 radius + dot(abs(from) + abs(to), vec2(1.0)) < 1e9;
    Sprite sprite;
    sprite.centre = 0.5 * (from + to);
    sprite.sweep = 0.5 * (to - from);
    sprite.radius = radius;
    sprite.light = shown ? p.color.rgb * p.color.a : vec3(0.0);
#ifdef CHECKS_APPEARANCE
    sprite.light = is_finite(dot(sprite.light, vec3(1.0))) ? sprite.light : vec3(0.0);
#endif
#ifdef PARTICLE_HAS_angle
    sprite.axis = on_circle(fract((p.angle - p.spin * instance.lag / emitter.step_rate) / 360.0));
#endif
    return sprite;
}
