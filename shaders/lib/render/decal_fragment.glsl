// Computes the varyings of one pixel of a decal, from the opaque surface that is seen there.
#include "lib/render/packed_frames.glsl"
#include "lib/render/varyings.glsl"

flat in SurfaceVaryings box_varyings;
flat in vec4 box_sides;

SurfaceVaryings varyings;

// Returns the opaque surface at a pixel, relative to the camera so that its differences are precise.
vec3 scene_offset_at(vec2 pixel) {
    Ray ray = ray_through(pixel);
    return ray.origin - camera[3].xyz + ray.direction * opaque_depth(pixel);
}

// Of the two neighbours along an axis, the one at the more similar depth is more likely to be on the same surface.
vec3 scene_tangent_at(vec2 pixel, vec2 axis) {
    float depth = opaque_depth(pixel);
    bool is_at_edge = dot(pixel + axis - screen_size, axis) > 0.0;
    bool looks_back = is_at_edge || (dot(pixel, axis) > 1.0 &&
                                     abs(opaque_depth(pixel - axis) - depth) < abs(opaque_depth(pixel + axis) - depth));
    float side = looks_back ? -1.0 : 1.0;
    return scene_offset_at(pixel + side * axis) - scene_offset_at(pixel);
}

SurfaceVaryings decal_varyings(out bool covered) {
    SurfaceVaryings p = box_varyings;
    vec3 offset = scene_offset_at(gl_FragCoord.xy);
    vec3 across = scene_tangent_at(gl_FragCoord.xy, vec2(1.0, 0.0));
    vec3 up = scene_tangent_at(gl_FragCoord.xy, vec2(0.0, 1.0));
    gradient_scales = clamp(vec2(length(across), length(up)) / max(vec2(length(dFdx(offset)), length(dFdy(offset))), 1e-20), 1e-12, 1.0);
    p.position = camera[3].xyz + offset;
    p.normal = normalize_or_up(cross(normalize_or_up(across), normalize_or_up(up)));
    p.normal *= dot(p.normal, toward_camera(p.position)) < 0.0 ? -1.0 : 1.0;
    vec3 x_axis = normalize(box_sides.xyz);
    vec3 y_axis = normalize(box_varyings.normal);
    vec3 in_box = (p.position - box_varyings.position) * mat3(x_axis, y_axis, cross(x_axis, y_axis)) /
                  vec3(length(box_sides.xyz), length(box_varyings.normal), box_sides.w);
    p.uv = 0.5 + 0.5 * in_box.xz;
    // The back faces are used, because the camera may be inside the box.
    covered = !gl_FrontFacing && all(lessThanEqual(abs(in_box), vec3(1.0)));

    float tilt = degrees(acos(clamp(dot(p.normal, y_axis), -1.0, 1.0)));
    vec2 angles = CONSTANT_PARAMETERS.angle_fade;
    float fade = clamp((1.0 - abs(in_box.y)) / max(CONSTANT_PARAMETERS.depth_fade, 1e-6), 0.0, 1.0) *
                 clamp((angles.y - tilt) / max(angles.y - angles.x, 1e-3), 0.0, 1.0);
    p.color *= dimming_of(CONSTANT_PARAMETERS.surface, fade);
    return p;
}
