// What a draw list holds besides its pairs: its length, and an indirect draw command for each instance, by rank.
const uint NOT_DRAWN = 0xFFFFFFFFu; // The key of a slot that is not drawn.

layout(std430) coherent buffer Counts {
    uint pair_count;
    uint visible_count;
    // These are zero between passes.
    uint listed_so_far;
    uint finished_groups;
};

layout(std430) writeonly buffer Commands {
    uvec4 commands[]; // Vertices, instances, first vertex, first instance.
};

uniform uint vertices_per_particle;
uniform uint instanced;

// An instanced draw's first vertex leads the vertex shader to its command, and so to its first particle.
void write_command(uint rank, uint first, uint count) {
    commands[rank] = instanced != 0u ? uvec4(vertices_per_particle, count, rank * vertices_per_particle, first)
                                     : uvec4(count * vertices_per_particle, 1u, first * vertices_per_particle, 0u);
}
