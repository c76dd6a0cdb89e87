// The draw lists of a sort group's members, each sorted on its own.
#include "generated/constants"

READ_BUFFER(uvec4, commands_0);
READ_BUFFER(uvec4, commands_1);
READ_BUFFER(uvec4, commands_2);
READ_BUFFER(uvec4, commands_3);
uniform uint first_quad_0, first_quad_1, first_quad_2, first_quad_3;
uniform uint vertices_per_quad;
uniform uint drawn_members; // A bit for each.

// Returns the first of a member's quads for one instance, and their number.
uvec2 quads_of(uint member, uint rank) {
    if ((drawn_members >> member & 1u) == 0u) {
        return uvec2(0u);
    }
    uvec4 command = member == 0u   ? BUFFER_FETCH(commands_0, rank)
                    : member == 1u ? BUFFER_FETCH(commands_1, rank)
                    : member == 2u ? BUFFER_FETCH(commands_2, rank)
                                   : BUFFER_FETCH(commands_3, rank);
    command /= vertices_per_quad;
    return uvec2(uvec4(first_quad_0, first_quad_1, first_quad_2, first_quad_3)[member] + command.z, command.x);
}
