// Reconstructs surfaces from the host's depth buffer, for collisions. sim/scene_depth.hpp sets the uniforms.
#include "lib/effect/instance.glsl"
#include "lib/math/common.glsl"
#include "lib/math/depth.glsl"

uniform sampler2D host_depth;
uniform vec2 host_size; // It is one pixel if there is no scene.
uniform uint has_ground; // Whether the plane at a height of 0 counts too, whether or not it is seen.
uniform mat4 host_to_clip;
uniform mat4 host_camera;
uniform mat4 host_projection;

struct SceneSurface {
    vec3 point;
    vec3 normal;
    float behind; // How far the queried position is behind the surface, along the view direction.
};

// Returns the world position at a pixel, with its view depth in w.
vec4 scene_point(ivec2 pixel) {
    ivec2 size = ivec2(host_size);
    float depth = decode_depth(texelFetch(host_depth, clamp(pixel, ivec2(0), size - 1), 0).x, abs(host_projection[2].w) < 0.5);
    vec2 clip = (vec2(pixel) + 0.5) / vec2(size) * 2.0 - 1.0;
    vec4 ahead = host_projection * vec4(0.0, 0.0, -depth, 1.0);
    vec2 lateral = (clip * ahead.w - ahead.xy) / vec2(host_projection[0].x, host_projection[1].y);
    return vec4((host_camera * vec4(lateral, -depth, 1.0)).xyz, depth);
}

// Uses the neighbouring pixel that is on the same side of any silhouette.
vec3 scene_slope(vec4 centre, ivec2 pixel, ivec2 direction) {
    vec4 ahead = scene_point(pixel + direction) - centre;
    vec4 back = centre - scene_point(pixel - direction);
    return abs(ahead.w) < abs(back.w) ? ahead.xyz : back.xyz;
}

// Returns the surface that the camera sees in the direction of a position.
SceneSurface scene_surface(vec3 position) {
    vec2 size = host_size;
    vec4 clip = host_to_clip * vec4(position, 1.0);
    if (size == vec2(1.0) || !all(lessThan(abs(clip.xy), clip.ww))) {
        return SceneSurface(position, UP, MAX_VIEW_DEPTH);
    }
    ivec2 pixel = ivec2(clamp((clip.xy / clip.w * 0.5 + 0.5) * size, vec2(1.0), size - 2.0));
    vec4 point = scene_point(pixel);
    vec3 normal =
        normalize_or_up(determinant(mat3(host_camera)) *
                        cross(scene_slope(point, pixel, ivec2(1, 0)), scene_slope(point, pixel, ivec2(0, 1))));
    return SceneSurface(point.xyz, normal,
                        point.w < 0.5 * MAX_VIEW_DEPTH
                            ? dot(host_camera[3].xyz - position, host_camera[2].xyz) - point.w
                            : MAX_VIEW_DEPTH);
}
