// A sort group's members write their materials and their quads to one buffer, so that one draw can interleave them. The
// materials come first. Mirrored in render/surface/sort_group.cpp.
#include "generated/constants"

const int MATERIAL_TEXELS = 4 + CURVE_SAMPLES; // The parameters, and then the gradient map.
// A quad's first texel holds its centre and its sort key.
const int QUAD_TEXELS = 6;

int texel_of_quad(uint quad) {
    return MAX_SORT_GROUP_MEMBERS * MATERIAL_TEXELS + int(quad) * QUAD_TEXELS;
}
