#version 450 core
// Draws the courtyard's blocks and then the knight's, one for each instance.
layout(std140, binding = 0) uniform Scene {
    mat4 world_to_clip;
    vec4 lamps[8]; // A position and a radius.
    vec4 intensities[8];
    mat4 knight[8];
};

layout(location = 0) out vec3 place;

#ifdef VULKAN
#define gl_VertexID gl_VertexIndex
#define gl_InstanceID gl_InstanceIndex
#endif

// A centre and a size.
const mat2x3 BLOCKS[] = {
    mat2x3(0, -0.5, 0, 60, 1, 60), mat2x3(0, 4, -16, 30, 8, 2),  mat2x3(-14, 2, -4, 2, 4, 24),
    mat2x3(14, 2, -4, 2, 4, 24),   mat2x3(-5, 3, -7, 2, 6, 2),   mat2x3(5, 3, -7, 2, 6, 2),
    mat2x3(0, 6.5, -7, 12, 1, 2),  mat2x3(-3, 0.5, -1, 2, 1, 2), mat2x3(7, 1, -1, 2, 2, 2)};

void main() {
    // A cube as one strip of 14 vertices, whose coordinates are the bits of three numbers.
    ivec3 corner = ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID & 1;
    vec3 in_cube = vec3(corner) - 0.5;
    int part = gl_InstanceID - BLOCKS.length();
    place = part < 0 ? BLOCKS[gl_InstanceID][0] + BLOCKS[gl_InstanceID][1] * in_cube : (knight[part] * vec4(in_cube, 1.0)).xyz;
    gl_Position = world_to_clip * vec4(place, 1.0);
}
