// Spring meshes: cloth, ropes and mesh edges. Such a shape spawns all of its points at each birth, in order. Besides
// `apply`, it defines:
//     MeshSpring spring_of(Parameters self, uint point, uint batch)
//         The point's spring in a constraint batch. Only the lower-numbered end reports a spring, and no
//         two springs of a batch may share a point.
//     bool is_pinned(Parameters self, uint point)
//     ivec4 adjacent_points_of(Parameters self, uint point)
//         The next and previous points along the surface, and then across it.
//     Corner corner_of(Parameters self, uint point, int corner)
//         Three corners for each triangle that the point draws.
// effect/analysis/birth_groups.cpp computes how many points, batches and triangles each shape has.
#include "lib/effect/emitter.glsl"

const int NO_POINT = -1;

// A tether only pulls, and moves only its own point, toward a pin. The pin may have any number.
const uint STRETCH_SPRING = 0u, SHEAR_SPRING = 1u, BEND_SPRING = 2u, TETHER = 3u;

struct MeshSpring {
    int other;
    uint kind;
};

struct Corner {
    int point;
    vec2 uv;
    float side; // -1 or 1 for a rope, which has no width of its own. Otherwise 0.
};

uint point_of(uint birth) {
    return birth % emitter.birth_group_size;
}

#define SPRING_MESH_VALUES shape_values_0(BLANK_CONTEXT)
