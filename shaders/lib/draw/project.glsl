#include "lib/draw/sprite.glsl"
#include "lib/stages/renderer.glsl"

vec2 to_pixels(vec4 clip) {
    return (clip.xy / clip.w * 0.5 + 0.5) * screen_size;
}

// A sprite without light is not to be drawn.
Sprite project(Shown s) {
    vec4 head = to_clip(s.position);
    vec4 travel = view_projection * vec4(travel_of(s, VALUES(s.draw).motion_blur), 0.0);
    float clearance = head.z + head.w;
    float advance = travel.z + travel.w;
    vec4 tail = head - travel * (advance > clearance ? clearance / advance : 1.0);

    vec2 from = to_pixels(tail);
    vec2 to = to_pixels(head);
    Sprite sprite;
    sprite.centre = 0.5 * (from + to);
    sprite.sweep = 0.5 * (to - from);
    sprite.radius = s.size * pixels_per_metre / (head.w + tail.w);
    sprite.depth = depth_of(s.position) - min(s.size, 4.0 * head.w / pixels_per_metre);
    // Written so that a NaN fails.
    bool shown = is_visible(s) && clearance > 0.0 && sprite.radius > 0.0 &&
                 sprite.radius + dot(abs(from) + abs(to), vec2(1.0)) < 1e9;
    sprite.light = shown ? s.color.rgb * s.color.a * s.weight : vec3(0.0);
#ifdef PARTICLE_HAS_angle
    sprite.axis = on_circle(s.angle);
#endif
    return sprite;
}
