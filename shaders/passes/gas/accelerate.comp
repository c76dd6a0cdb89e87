// Applies the impulses and viscosity to each face, and finds the faces that are walls. One thread per face. The result
// is the velocity relative to the grid, and in w a bit for each axis whose face is a wall.
#include "lib/gas/cell_particle.glsl"
#include "lib/gas/frame.glsl"
#include "lib/gas/threads.glsl"
#include "lib/stages/collider.glsl"

READ_BUFFER(uvec4, gas_velocity);
READ_BUFFER(uvec4, impulses);
WRITABLE_BUFFER(writeonly, uvec4, unprojected);

// Each component is clamped to its own faces, which lets gas slip along a wall.
vec3 laplacian(uint instance, ivec3 face, vec3 own) {
    vec3 sum = vec3(0.0);
    for (int axis = 0; axis < 3; ++axis) {
        vec3 above = FETCH_FLOATS(gas_velocity, face_texel(instance, face + AXES[axis])).xyz;
        vec3 has_above = face[axis] + 1 < CELLS[axis] ? vec3(1.0) : vec3(AXES[axis]);
        sum += (above - own) * has_above + FETCH_FLOATS(gas_velocity, face_texel(instance, face - AXES[axis])).xyz - own;
    }
    return sum;
}

// A face is a wall if a collider lies between the centres of its two cells, or either is inside one. So a mesh is
// airtight however thin it is. The wall has the collider's velocity.
void find_colliders(Particle p, inout vec3 velocity, inout uint walls) {
    EvalContext before = context_of(p);
    EvalContext after = context_of(aged(p, 1.0));
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        Pose from = place(values(before));                                                                             \
        Pose to = place(values(after));                                                                                \
        vec3 centre = to_pose_space(to, p.position);                                                                   \
        vec3 surface_velocity = pose_displacement(from, to, centre) * gas_axes() / step_seconds;                       \
        for (int probe = 0; probe < (IS_SHEET ? 4 : 6); ++probe) {                                                     \
            vec3 other = to_pose_space(to, p.position - gas_to_effect[probe / 2].xyz);                                 \
            bool outward = probe % 2 == 0;                                                                             \
            Probe path = Probe(outward ? centre : other, outward ? other : centre, 0.0, true, p.instance);             \
            bvec3 hits = equal(AXES[probe / 2] * int(apply(values(after), path).share <= 1.0), ivec3(1));              \
            velocity = mix(velocity, surface_velocity, hits);                                                          \
            walls |= uint(any(hits)) << probe / 2;                                                                     \
        }                                                                                                              \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
}

void main() {
    ivec3 face = thread_position(FACES);
    Instance instance = thread_instance(FACES);
    if (!is_within(face, FACES) || !is_solved(instance)) {
        return;
    }
    int texel = face_texel(instance.index, face);
    vec3 velocity = FETCH_FLOATS(gas_velocity, texel).xyz;
    Particle p = particle_in_cell(instance, face, velocity);
    Parameters_gas self = FIRST_GAS(context_of(p));
    if (self.has_viscosity) {
        velocity += min(self.viscosity * step_seconds / (CELL_WIDTH * CELL_WIDTH), 0.125) * laplacian(instance.index, face, velocity);
    }
    vec4 own = FETCH_FLOATS(impulses, cell_texel(instance.index, face));
    for (int axis = 0; axis < 3; ++axis) {
        vec4 impulse = mix(own, FETCH_FLOATS(impulses, cell_texel(instance.index, face - AXES[axis])), 0.5);
        velocity[axis] = velocity[axis] * impulse.w + impulse[axis];
    }
    velocity -= frame_velocity_at_faces(instance, face);

    uint walls = 0u;
    find_colliders(p, velocity, walls);
    for (int axis = 0; axis < 3; ++axis) {
        bool is_open = (face[axis] > 0 || gas_open_low[axis] > 0.0) && (face[axis] < CELLS[axis] || gas_open_high[axis] > 0.0) &&
                       is_within(face, CELLS + AXES[axis]);
        velocity[axis] = is_open && is_finite(velocity[axis]) ? velocity[axis] : 0.0;
        walls |= uint(!is_open) << axis;
    }
    BUFFER_STORE(unprojected, texel, uvec4(floatBitsToUint(velocity), walls));
}
