// Modules act on a gas as on a particle of 1 kg at each cell, whose life is the spawn schedule.
#include "lib/gas/grid.glsl"
#include "lib/stages/gas.glsl"

Particle particle_in_cell(Instance instance, ivec3 cell, vec3 velocity) {
    Particle p;
    for (uint stream = 0u; stream < PARTICLE_STREAMS; ++stream) {
        p.streams[stream] = uvec4(0u);
    }
    UNPACK_PARTICLE(p, p.streams)
    p.born_at_step_start = false;
    derive_attributes(p, instance);
    p.position = cell_to_effect(vec3(cell) + 0.5);
    p.velocity = gas_axes() * velocity;
    p.steps = p.schedule_steps;
    p.life_steps = p.period;
    p.size = CELL_WIDTH;
    p.mass = 1.0;
    return p;
}
