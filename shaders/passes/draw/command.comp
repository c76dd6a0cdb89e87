// Turns the count of seen particles into an indirect draw.
layout(local_size_x = 1) in;

layout(std430) writeonly buffer Command {
    uvec4 command; // Vertices, instances, first vertex, first instance.
};

uniform usamplerBuffer counts;
uniform uint mesh_vertices; // If not zero, each particle is an instance of this many.
uniform uint each;          // Otherwise it is this many of one draw.
uniform uint padding;

void main() {
    uint seen = texelFetch(counts, 1).x;
    command = mesh_vertices > 0u ? uvec4(mesh_vertices, seen, 0u, 0u) : uvec4(seen * each + padding, 1u, 0u, 0u);
}
