// The host's scene as its camera last saw it. Set by sim/scene_depth.hpp.
#include "lib/instance.glsl"
#include "lib/math.glsl"

uniform sampler2D host_depth; // As lib/draw/view.glsl has it. One texel if there is no scene.
uniform mat4 host_to_clip;
uniform mat4 host_camera;
uniform mat4 host_lens; // Its projection alone.

struct Surface {
    vec3 point;
    vec3 normal;
    float behind; // How far the place that was asked about lies behind it, along the view.
};

// In w, its depth.
vec4 scene_point(ivec2 pixel) {
    ivec2 size = textureSize(host_depth, 0);
    float depth = FURTHEST * texelFetch(host_depth, clamp(pixel, ivec2(0), size - 1), 0).x;
    vec2 clip = (vec2(pixel) + 0.5) / vec2(size) * 2.0 - 1.0;
    vec4 ahead = host_lens * vec4(0.0, 0.0, -depth, 1.0);
    vec2 aside = (clip * ahead.w - ahead.xy) / vec2(host_lens[0].x, host_lens[1].y);
    return vec4((host_camera * vec4(aside, -depth, 1.0)).xyz, depth);
}

// From the neighbour that is on the same side of any outline.
vec3 scene_slope(vec4 middle, ivec2 pixel, ivec2 way) {
    vec4 ahead = scene_point(pixel + way) - middle;
    vec4 back = middle - scene_point(pixel - way);
    return abs(ahead.w) < abs(back.w) ? ahead.xyz : back.xyz;
}

// What is seen in the direction of a place.
Surface scene_surface(vec3 place) {
    vec2 size = vec2(textureSize(host_depth, 0));
    if (size == vec2(1.0)) {
        return Surface(vec3(place.x, 0.0, place.z), UP, 0.0);
    }
    vec4 clip = host_to_clip * vec4(place, 1.0);
    if (!all(lessThan(abs(clip.xy), clip.ww))) {
        return Surface(place, UP, FURTHEST);
    }
    ivec2 pixel = ivec2(clamp((clip.xy / clip.w * 0.5 + 0.5) * size, vec2(1.0), size - 2.0));
    vec4 point = scene_point(pixel);
    vec3 normal = direction_or_up(cross(scene_slope(point, pixel, ivec2(1, 0)), scene_slope(point, pixel, ivec2(0, 1))));
    return Surface(point.xyz, normal, point.w < 0.5 * FURTHEST ? dot(host_camera[3].xyz - place, host_camera[2].xyz) - point.w : FURTHEST);
}
