// Covers the part of the screen that a volume's grid projects to, as a strip of two triangles.
#include "lib/render/voxel_grid.glsl"
#include "lib/render/view.glsl"

READ_BLOCK GridBlock {
    VoxelGrid grid;
};

void main() {
    vec2 lowest = vec2(1.0);
    vec2 highest = vec2(-1.0);
    for (int corner = 0; corner < 8 && grid.corner.w > 0.0; ++corner) {
        vec3 cells = vec3(ivec3(corner, corner >> 1, corner >> 2) & 1) * grid.corner.w;
        vec4 clip = to_clip(mat3(sun_axes) * (grid.corner.xyz + cells * grid.cell.xyz));
        // A corner behind the camera can stretch the grid's outline over the whole screen.
        lowest = clip.w > NEAR_PLANE ? min(lowest, clip.xy / clip.w) : vec2(-1.0);
        highest = clip.w > NEAR_PLANE ? max(highest, clip.xy / clip.w) : vec2(1.0);
    }
    vec2 position = mix(lowest, max(highest, lowest), vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(clamp(position, -1.0, 1.0), 0.0, 1.0);
}
