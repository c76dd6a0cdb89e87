// For a vertex shader that covers the projection of a box, as a strip of two triangles.
#include "lib/render/view.glsl"

// `box_to_world` transforms the cube from 0 to 1.
vec4 screen_bounds_corner(mat4 box_to_world, bool is_present) {
    vec2 lowest = vec2(1.0);
    vec2 highest = vec2(-1.0);
    for (int corner = 0; corner < 8 && is_present; ++corner) {
        vec4 clip = view_projection * box_to_world * vec4(ivec3(corner, corner >> 1, corner >> 2) & 1, 1.0);
        // A corner behind the camera can stretch the box's outline over the whole screen.
        lowest = clip.w > NEAR_PLANE ? min(lowest, clip.xy / clip.w) : vec2(-1.0);
        highest = clip.w > NEAR_PLANE ? max(highest, clip.xy / clip.w) : vec2(1.0);
    }
    vec2 position = mix(lowest, max(highest, lowest), vec2(gl_VertexID & 1, gl_VertexID >> 1));
    return vec4(clamp(position, -1.0, 1.0), 0.0, 1.0);
}
