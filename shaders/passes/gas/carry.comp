// Gives each particle the gas's mean velocity along its path in this step. One thread per slot.
#define WRITES_PARTICLES
#include "lib/gas/activity.glsl"
#include "lib/gas/frame.glsl"
#include "lib/pool/live_pages.glsl"
#include "lib/pool/particle.glsl"

layout(local_size_x = PAGE_SIZE) in;

READ_BUFFER(uvec4, advecting);

// Returns the velocity relative to the grid.
vec3 velocity_at(uint instance, vec3 at) {
    vec3 velocity = vec3(0.0);
    INTERPOLATE_VELOCITY(velocity, advecting, instance, at)
    return velocity;
}

void main() {
    LivePage page = page_of_slot(THREAD_SLOT);
    Instance instance = load_instance(page.instance);
    Particle p = load_particle(page.page, gl_LocalInvocationIndex, instance);
    if (gl_LocalInvocationIndex >= page.filled || !instance.stepping || p.steps < 0.0) {
        return;
    }
    vec3 at = effect_to_cell(vec4(p.position, 1.0));
    vec3 velocity = vec3(0.0);
    if (is_solved(instance) && all(lessThanEqual(abs(2.0 * at - vec3(CELLS)), vec3(CELLS)))) {
        // The midpoint method keeps a particle from spiralling out of a vortex.
        for (int stage = 0; stage < 2; ++stage) {
            velocity = velocity_at(instance.index, at + velocity * 0.5 * step_seconds / CELL_WIDTH);
        }
        velocity += frame_velocity(instance, at);
    }
    p.gas_velocity = gas_axes() * velocity;
    store_particle(page.page, gl_LocalInvocationIndex, p);
}
