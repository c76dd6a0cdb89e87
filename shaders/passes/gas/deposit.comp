// Adds each particle's sources to the cells that it swept in its last step. One thread per slot, in each of several
// rows of work groups. Those share out a particle's cells, so that a large one does not fall to a single thread.
#include "lib/gas/grid.glsl"
#include "lib/gas/sums.glsl"
#include "lib/pool/live_pages.glsl"
#include "lib/stages/appearance.glsl"
#include "lib/stages/gas.glsl"

layout(local_size_x = PAGE_SIZE) in;

uniform uint source_mask; // A bit for each module of the gas stage that feeds this gas.

GasSums amounts_of(Particle p) {
    GasSums total = GasSums(vec4(0.0, 0.0, 0.0, 1.0), vec4(0.0));
    float dt = 1.0 / emitter.step_rate;
#define RUN(values, index)                                                                                             \
    if ((source_mask >> index & 1u) != 0u) {                                                                           \
        GasSource source = source_of(values(context_of(p)), p);                                                        \
        total.contents.xy += vec2(source.smoke, source.fuel) * dt;                                                     \
        total.contents.z = max(total.contents.z, source.temperature / 1000.0);                                         \
        total.momentum += vec4(clamp(source.velocity * gas_axes(), -1e3, 1e3), 1.0) * min(source.coupling * dt, 4.0);  \
    }
    FOR_EACH_WITH_SOURCE_OF(RUN)
#undef RUN
    return total;
}

// Returns the integral of a profile that is drawn out along a line.
float swept_volume(vec2 profile, float sweep) {
    vec2 squares = profile * profile;
    float area = PI * (squares.x + squares.y / 5.0);
    return IS_SHEET ? area + 2.0 * profile.x * sweep : 4.0 * PI * profile.x * (squares.x / 3.0 + squares.y / 5.0) + area * sweep;
}

void deposit(Particle p) {
    const float MAX_SWEEP = 64.0;
    // In cells: the radius of half strength, and the half width of the fade about it. A small particle is blurred, so
    // that the cells sample it evenly, and adds the same total.
    vec2 profile = vec2(0.375, 0.125) * with_appearance(p).size / CELL_WIDTH;
    vec2 blurred = max(profile, 0.9);
    float radius = blurred.x + blurred.y;
    vec3 end = effect_to_cell(vec4(p.position, 1.0));
    vec3 sweep = effect_to_cell(vec4(p.velocity * min(p.steps, 1.0) / emitter.step_rate, 0.0));
    sweep *= MAX_SWEEP / max(length(sweep), MAX_SWEEP);
    if (IS_SHEET) {
        radius *= float(abs(end.z - 0.5) <= 0.5);
        end.z = 0.5;
        sweep.z = 0.0;
    }
    GasSums amounts = amounts_of(p);
    if (!is_finite(dot(amounts.contents + amounts.momentum, vec4(1.0)) + profile.x) || radius * profile.x <= 0.0) {
        return;
    }
    float share = swept_volume(profile, 0.0) / swept_volume(blurred, length(sweep));

    ivec3 first = ivec3(clamp(min(end, end - sweep) - radius + 0.5, vec3(0.0), vec3(CELLS)));
    ivec3 size = ivec3(clamp(max(end, end - sweep) + radius + 0.5, vec3(0.0), vec3(CELLS))) - first;
    for (int n = int(gl_WorkGroupID.y); n < volume_of(size); n += int(gl_NumWorkGroups.y)) {
        ivec3 cell = first + position_in(size, n);
        vec3 offset = end - vec3(cell) - 0.5;
        offset -= sweep * clamp(dot(offset, sweep) / max(dot(sweep, sweep), 1e-12), 0.0, 1.0);
        float weight = share * (1.0 - smoothstep(blurred.x - blurred.y, radius, length(offset)));
        if (weight > 0.0) {
            GasSums part = GasSums(amounts.contents * weight, amounts.momentum * weight);
            part.contents.w = max(part.contents.w, 1.0 / CONTENTS_UNITS.w);
            add_to_sums(cell_texel(p.instance, cell), part, 0.99 * fract(0.618034 * float((p.birth + uint(n)) % 4096u)));
        }
    }
}

void main() {
    for (uint index = gl_WorkGroupID.x; index < live_page_count(); index += gl_NumWorkGroups.x) {
        LivePage page = live_page(index);
        Instance instance = load_instance(page.instance);
        Particle p = load_particle(page.page, gl_LocalInvocationIndex, instance);
        if (gl_LocalInvocationIndex < page.filled && instance.stepping && !instance.needs_reset && p.steps >= 0.0) {
            deposit(p);
        }
    }
}
