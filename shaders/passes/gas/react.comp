// Adds the sources to each cell, burns its fuel, and sums the forces on it. One thread per cell.
#define ACTS_ON_GAS
#define WAKES_GAS
#include "lib/gas/cell_particle.glsl"
#include "lib/gas/frame.glsl"
#include "lib/gas/sums.glsl"
#include "lib/gas/threads.glsl"
#include "lib/noise.glsl"
#include "lib/stages/flow.glsl"

READ_BUFFER(uvec4, gas_velocity);
READ_BUFFER(uvec4, curls);
WRITABLE_BUFFER(restrict, uvec4, gas_contents);
// The step adds xyz to a cell's velocity, after multiplying that by w.
WRITABLE_BUFFER(writeonly, uvec4, impulses);

// Below these, a cell counts as empty.
const vec3 NEGLIGIBLE_CONTENTS = vec3(1e-3, 1e-3, 1.0);
const float MAX_TEMPERATURE = 2e4;
const float FLOW_COUPLING = 5.0; // Per second.

vec4 react(Parameters_gas self, vec4 contents, vec4 added) {
    contents.xy += added.xy;
    contents.TEMPERATURE = max(contents.TEMPERATURE, 1000.0 * added.z / max(added.w, 1.0));
    // A source much smaller than a cell barely warms it, but still lights its fuel.
    float hottest = max(contents.TEMPERATURE, 1000.0 * added.z / (added.w + 1e-4));
    float lit = clamp((hottest - self.ignition) / 50.0 + 1.0, 0.0, 1.0);
    float burnt = contents.FUEL * (1.0 - exp(-self.burn_rate * lit * step_seconds));
    contents.xyz += vec3(self.soot, -1.0, self.heat) * burnt;
    contents.xyz *= exp(-vec3(self.dissipation, self.dissipation, self.cooling) * step_seconds);
    contents.TEMPERATURE = min(contents.TEMPERATURE, MAX_TEMPERATURE);
    contents.EXPANSION = min(self.expansion * burnt, 1.0) / step_seconds;
    return contents;
}

// After Fedkiw, Stam and Jensen (2001). The result is along the grid's axes.
vec3 vorticity_confinement(uint instance, ivec3 cell) {
    vec3 gradient;
    for (int axis = 0; axis < 3; ++axis) {
        gradient[axis] = FETCH_FLOATS(curls, cell_texel(instance, cell + AXES[axis])).w -
                         FETCH_FLOATS(curls, cell_texel(instance, cell - AXES[axis])).w;
    }
    return CELL_WIDTH * cross(gradient / (length(gradient) + 1e-3), FETCH_FLOATS(curls, cell_texel(instance, cell)).xyz);
}

Force force_on(Particle p, Parameters_gas self, Instance instance, vec4 contents) {
    gravity_share = min(contents.SMOKE, 1.0);
    Force force = total_force(p);
    force.damping += force.quadratic * length(p.velocity);
    force.acceleration += instance.world_axes[1] * self.buoyancy * contents.TEMPERATURE / 1000.0;

    // A flow speeds the gas up to its own velocity, and never holds it back.
    vec3 flow = total_flow(p, step_seconds);
    vec3 downstream = normalize_or_up(flow);
    force.acceleration += FLOW_COUPLING * downstream * clamp(dot(flow - p.velocity, downstream), 0.0, 2.0 * length(flow));

    if (self.has_turbulence) {
        const float EVOLUTION = 1.0; // In hertz.
        force.acceleration += self.turbulence * min(contents.SMOKE + contents.TEMPERATURE / 1000.0, 1.0) *
                              curl_noise(p.position / self.turbulence_scale, cycles_at(p, EVOLUTION), field_seed(self.random));
    }
    return force;
}

void main() {
    ivec3 cell = thread_position(CELLS);
    Instance instance = thread_instance(CELLS);
    if (!is_within(cell, CELLS) || !instance.stepping) {
        return;
    }
    vec3 velocity = FETCH_FLOATS(gas_velocity, face_texel(instance.index, cell)).xyz;
    for (int axis = 0; axis < 3; ++axis) {
        velocity[axis] = mix(velocity[axis], FETCH_FLOATS(gas_velocity, face_texel(instance.index, cell + AXES[axis]))[axis], 0.5);
    }
    Particle p = particle_in_cell(instance, cell, velocity);
    Parameters_gas self = FIRST_GAS(context_of(p));

    int texel = cell_texel(instance.index, cell);
    GasSums sums = take_sums(texel);
    vec4 contents = react(self, LOAD_FLOATS(gas_contents, texel), sums.contents);
    contents = is_finite(dot(contents, vec4(1.0))) ? contents : vec4(0.0);
    STORE_FLOATS(gas_contents, texel, contents);
    if (any(greaterThan(contents.xyz, NEGLIGIBLE_CONTENTS))) {
        keep_awake(instance);
    }

    Force force = force_on(p, self, instance, contents);
    vec3 turned = is_local_space != 0u ? p.velocity : rotate_by_quat(instance.previous.turn, p.velocity);
    vec3 push = (force.acceleration * step_seconds + turned - p.velocity) * gas_axes() + sums.momentum.xyz +
                self.vorticity * step_seconds * vorticity_confinement(instance.index, cell);
    float damping = max(force.damping * step_seconds + sums.momentum.w, 0.0);
    float weight = damped_weights(damping).x;
    vec4 impulse = vec4(push * weight, 1.0 - damping * weight);
    STORE_FLOATS(impulses, texel, is_finite(dot(impulse, vec4(1.0))) ? impulse : vec4(0.0, 0.0, 0.0, 1.0));
}
