// A 3D grid in a 2D texture, with its slices along z side by side. Its layout is the grid's size, and then how many
// slices there are in a row. Positions in it run from 0 to 1.
ivec3 voxel_of_pixel(vec4 atlas_layout, vec2 pixel) {
    vec2 slice = floor(pixel / atlas_layout.xy);
    return ivec3(pixel - slice * atlas_layout.xy, slice.x + slice.y * atlas_layout.w);
}

vec2 slice_corner(vec4 atlas_layout, float slice) {
    float row = floor((slice + 0.5) / atlas_layout.w);
    return vec2(slice - row * atlas_layout.w, row) * atlas_layout.xy;
}

vec4 sample_nearest(sampler2D atlas, vec4 atlas_layout, vec3 at) {
    at = floor(clamp(at * atlas_layout.xyz, vec3(0.0), atlas_layout.xyz - 1.0));
    return texelFetch(atlas, ivec2(slice_corner(atlas_layout, at.z) + at.xy), 0);
}

vec4 sample_linear(sampler2D atlas, vec4 atlas_layout, vec3 at) {
    at = clamp(at * atlas_layout.xyz, vec3(0.5), atlas_layout.xyz - 0.5);
    float below = floor(at.z - 0.5);
    vec2 size = vec2(textureSize(atlas, 0));
    return mix(textureLod(atlas, (slice_corner(atlas_layout, below) + at.xy) / size, 0.0),
               textureLod(atlas, (slice_corner(atlas_layout, min(below + 1.0, atlas_layout.z - 1.0)) + at.xy) / size, 0.0),
               at.z - 0.5 - below);
}
