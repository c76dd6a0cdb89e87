// The camera. Set by render/batch.cpp.
#include "lib/math.glsl"

uniform mat4 view_projection;
uniform mat4 camera; // Its right, up, back and place.
uniform float pixels_per_metre; // Where clip-space w is 1.
uniform vec2 screen_size;
uniform vec2 screen_centre; // The pixel that the camera faces.

vec4 to_clip(vec3 place) {
    return view_projection * vec4(place, 1.0);
}

bool is_flat_view() {
    return vec3(view_projection[0].w, view_projection[1].w, view_projection[2].w) == vec3(0.0);
}

float depth_of(vec3 place) {
    return dot(camera[3].xyz - place, camera[2].xyz);
}

vec3 toward_camera(vec3 place) {
    return is_flat_view() ? camera[2].xyz : direction_or_up(camera[3].xyz - place);
}

// The width of a pixel there.
float metres_a_pixel(vec3 place) {
    return max(to_clip(place).w, 0.0) / pixels_per_metre;
}

// A point on it is origin + way × depth.
struct Ray {
    vec3 origin;
    vec3 way;
};

Ray ray_through(vec2 pixel) {
    vec3 aside = mat2x3(camera) * ((pixel - screen_centre) / pixels_per_metre);
    return is_flat_view() ? Ray(camera[3].xyz + aside, -camera[2].xyz) : Ray(camera[3].xyz, aside - camera[2].xyz);
}

uniform sampler2D scene_depth; // One texel, at the furthest, if nothing is solid.

// Of the nearest solid thing at a pixel.
float solid_depth(vec2 pixel) {
    return FURTHEST * textureLod(scene_depth, pixel / screen_size, 0.0).x;
}
