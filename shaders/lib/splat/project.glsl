// Projects a particle to a motion-blurred sprite in screen space.
#include "lib/render/fog.glsl"
#include "lib/render/gas_occlusion.glsl"
#include "lib/splat/sprite.glsl"
#include "lib/stages/renderer.glsl"

vec2 to_pixels(vec4 clip) {
    return (clip.xy / clip.w * 0.5 + 0.5) * screen_size;
}

// A particle that should not be drawn gets zero radiance.
Sprite project(RenderParticle s) {
    vec4 head = to_clip(s.position);
    vec4 travel = view_projection * vec4(travel_of(s, PARAMETERS_FOR(s.context).motion_blur), 0.0);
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
    // The comparisons are written so that a NaN fails them.
    bool visible = is_visible(s) && clearance > 0.0 && sprite.radius > 0.0 &&
                   sprite.radius + dot(abs(from) + abs(to), vec2(1.0)) < 1e9;
    sprite.radiance = visible ? s.color.rgb * s.color.a * s.weight * fog_transmittance(s.position) : vec3(0.0);
    sprite.radiance *= gas_transmittance(sprite.centre, depth_of(s.position));
#ifdef PARTICLE_HAS_angle
    sprite.axis = unit_circle_point(s.angle);
#endif
    return sprite;
}
