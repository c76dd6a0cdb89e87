// A gas's staggered (MAC) grid, whose inputs sim/gas/gas_fields.cpp sets. In cell space, cell (0, 0, 0) spans 0 to 1.
// A velocity texel holds the velocities through the cell's three lower faces, in metres per second along the grid's
// axes, so there is one more layer of those than of cells. A sheet has no faces along z.
#include "lib/effect/instance.glsl"

uniform vec4 gas_grid;      // The numbers of cells, and a cell's width in metres.
uniform mat4 gas_to_effect; // From cell space. A sheet's one cell is as deep as the sheet.
uniform vec3 gas_open_low;  // 1 for each side that is not a wall.
uniform vec3 gas_open_high;

#define CELLS ivec3(gas_grid.xyz)
#define CELL_WIDTH gas_grid.w
#define IS_SHEET (gas_grid.z == 1.0)
#define FACES (CELLS + ivec3(1, 1, !IS_SHEET))

const ivec3 AXES[3] = ivec3[](ivec3(1, 0, 0), ivec3(0, 1, 0), ivec3(0, 0, 1));

// The components of a cell's contents. The temperature is in kelvin above the air's.
#define SMOKE x
#define FUEL y
#define TEMPERATURE z
#define EXPANSION w // The divergence that burning asks of this step, per second.

int volume_of(ivec3 size) {
    return size.x * size.y * size.z;
}

bool is_within(ivec3 at, ivec3 size) {
    return all(lessThan(uvec3(at), uvec3(size)));
}

// A position outside the grid is clamped to it.
int index_in(ivec3 size, ivec3 at) {
    at = clamp(at, ivec3(0), size - 1);
    return at.x + size.x * (at.y + size.y * at.z);
}

ivec3 position_in(ivec3 size, int index) {
    int row = index / size.x;
    return ivec3(index - row * size.x, row % size.y, row / size.y);
}

int cell_texel(uint instance, ivec3 cell) {
    return int(instance) * volume_of(CELLS) + index_in(CELLS, cell);
}

int face_texel(uint instance, ivec3 face) {
    return int(instance) * volume_of(FACES) + index_in(FACES, face);
}

#define FETCH_FLOATS(buffer, index) uintBitsToFloat(BUFFER_FETCH(buffer, index))
#define LOAD_FLOATS(buffer, index) uintBitsToFloat(BUFFER_LOAD(buffer, index))
#define STORE_FLOATS(buffer, index, value) BUFFER_STORE(buffer, index, floatBitsToUint(value))

// Returns the directions of the grid's axes in effect space.
mat3 gas_axes() {
    return mat3(normalize(gas_to_effect[0].xyz), normalize(gas_to_effect[1].xyz), normalize(gas_to_effect[2].xyz));
}

vec3 cell_to_effect(vec3 at) {
    return (gas_to_effect * vec4(at, 1.0)).xyz;
}

// Pass a w of 0 for a vector.
vec3 effect_to_cell(vec4 position) {
    vec3 squares = vec3(CELL_WIDTH * CELL_WIDTH);
    squares.z = dot(gas_to_effect[2], gas_to_effect[2]);
    return (position.xyz - gas_to_effect[3].xyz * position.w) * mat3(gas_to_effect) / squares;
}

// Trilinear interpolation between the centres of texels. `texel` is an expression of the ivec3 `corner`.
#define INTERPOLATE(sum, at, texel)                                                                                    \
    for (int corner_index = 0; corner_index < 8; ++corner_index) {                                                     \
        ivec3 upper = ivec3(corner_index, corner_index >> 1, corner_index >> 2) & 1;                                   \
        ivec3 corner = ivec3(floor((at) - 0.5)) + upper;                                                               \
        vec3 weights = mix(1.0 - fract((at) - 0.5), fract((at) - 0.5), vec3(upper));                                   \
        sum += weights.x * weights.y * weights.z * (texel);                                                            \
    }

// Adds the velocity at a position in cell space to `sum`. Each component is interpolated between its own faces.
#define INTERPOLATE_VELOCITY(sum, buffer, instance, at)                                                                \
    for (int axis = 0; axis < 3; ++axis) {                                                                             \
        vec3 staggered = clamp((at) + 0.5 * vec3(AXES[axis]), vec3(0.5), vec3(CELLS + AXES[axis]) - 0.5);              \
        INTERPOLATE(sum[axis], staggered, FETCH_FLOATS(buffer, face_texel(instance, corner))[axis])                    \
    }
