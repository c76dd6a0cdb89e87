// A spawn module says how many births a source owes in this step, and when. An amount need not be
// whole if the module has the attribute "remainder", which carries the fraction over.
//     Emission apply(Parameters self, Source source)
#include "lib/stages/placement.glsl"
#include "lib/triggers.glsl"

// Births spread evenly between two moments.
struct Emission {
    float amount;
    float from, to;
    bool at_impact;
    Trigger at_firings; // If there is one, the births are shared among its places.
};

Emission emit_throughout(Source source, float amount) {
    return Emission(amount, source.from, source.to, false, Trigger(-1));
}

Emission emit_at(float moment, float amount) {
    return Emission(amount, moment, moment, false, Trigger(-1));
}

// Draws lots once for each source and `occasion`.
bool by_chance(Random random, uint occasion, float probability) {
    return random4(random, occasion).x < probability;
}

#include "generated/spawn"

Emission emission_of(Source source, uint spawner) {
    Draw draw = draw_at(source, 0.5 * (source.from + source.to));
    Emission emission = emit_throughout(source, 0.0);
#define RUN(values, index)                                                                         \
    if (spawner == index) {                                                                        \
        emission = apply(values(draw), source);                                                    \
    }
    FOR_EACH_SPAWN(RUN)
#undef RUN
#ifdef PARENT_HAS_shown_size
    float power = heritage_of(draw).births_by_size;
    emission.amount *= power > 0.0 ? pow(max(draw.subject.size, 1e-30), power) : 1.0;
#endif
    if (emitter.duration >= 0.0 && emission.at_firings.index < 0) {
        float left = emitter.duration - phase_at(source, emission.from) * source.span;
        float spread = emission.to - emission.from;
        float share = spread > 0.0 ? clamp(left / spread, 0.0, 1.0) : float(left > 1e-3);
        emission.amount *= share;
        emission.to -= spread * (1.0 - share);
    }
    // A trigger is still heard once the schedule has ended.
    bool hears = emission.at_firings.index >= 0 && float(source.instance.tick) >= emitter.delay;
    emission.amount = (source.present || hears) && is_finite(emission.amount) ? emission.amount : 0.0;
    return emission;
}

// The ledger has an entry for each spawner of each source: the running total of births in its page.
const uint SPAWNERS = max(SPAWN_COUNT, 1u);

uint ledger_entry(uint position, uint slot) {
    return (position * SOURCES_PER_PAGE + slot) * SPAWNERS;
}
