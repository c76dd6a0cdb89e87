// The spawn stage. A module returns how many particles a source spawns in this step, and when. It defines:
//     Emission apply(Parameters self, Source source)
// The amount need not be an integer if the module has the attribute "remainder", which carries the fraction over. The
// "births" key of the header must bound the amount, so that the pool's capacity can be computed.
#include "lib/stages/placement.glsl"
#include "lib/effect/triggers.glsl"

// Births that are spread evenly between two moments.
struct Emission {
    float amount;
    float from, to;
    bool at_impact;
    Trigger at_firings; // If its index is not negative, the births are divided among the positions where it fired.
};

Emission emit_throughout(Source source, float amount) {
    return Emission(amount, source.from, source.to, false, Trigger(-1));
}

Emission emit_at(float moment, float amount) {
    return Emission(amount, moment, moment, false, Trigger(-1));
}

// Makes one random test for each source and `occasion`.
bool passes_probability(Random random, uint occasion, float probability) {
    return random4(random, occasion).x < probability;
}

#include "generated/spawn"

float spawn_scale_of(Instance instance) {
    bool in_range = instance.view_distance < 0.0 || (instance.view_distance >= emitter.distance_range.x &&
                                                     instance.view_distance <= emitter.distance_range.y);
    return in_range ? emitter.spawn_scales[instance.quality] : 0.0;
}

Emission emission_of(Source source, uint spawner) {
    EvalContext context = context_at(source, 0.5 * (source.from + source.to));
    Emission emission = emit_throughout(source, 0.0);
#define RUN(values, index)                                                                                             \
    if (spawner == index) {                                                                                            \
        emission = apply(values(context), source);                                                                     \
    }
    FOR_EACH_SPAWN(RUN)
#undef RUN
    emission.amount *= spawn_scale_of(source.instance);
#ifdef PARENT_HAS_shown_size
    float power = inheritance_of(context).births_by_size;
    emission.amount *= power > 0.0 ? pow(max(context.particle.size, 1e-30), power) : 1.0;
#endif
    if (emitter.duration >= 0.0 && emission.at_firings.index < 0) {
        float remaining = emitter.duration - phase_at(source, emission.from) * source.duration;
        float spread = emission.to - emission.from;
        float fraction = spread > 0.0 ? clamp(remaining / spread, 0.0, 1.0) : float(remaining > 1e-3);
        emission.amount *= fraction;
        emission.to -= spread * (1.0 - fraction);
    }
    // A trigger still spawns particles after the effect's own schedule has ended.
    bool listens = emission.at_firings.index >= 0 && !source.instance.in_state && float(source.instance.tick) >= emitter.delay;
    emission.amount = (source.present || listens) && is_finite(emission.amount) ? emission.amount : 0.0;
    return emission;
}
