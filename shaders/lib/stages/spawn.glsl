// A spawn module says how many births a source owes in this step, when and where. An amount need
// not be whole if the module has the attribute "remainder", which carries the fraction over.
//     Emission apply(Parameters self, Source source)
#include "lib/source.glsl"

// Births spread evenly between two moments and two places.
struct Emission {
    float amount;
    float from, to;
    vec3 from_position, to_position;
    vec3 up; // Where the emitter's +Y points.
};

Emission emit_throughout(Source source, float amount) {
    return Emission(amount, source.from, source.to, source.from_position, source.to_position, UP);
}

Emission emit_at(Source source, float moment, float amount) {
    float along = source.to > source.from ? (moment - source.from) / (source.to - source.from) : 0.0;
    vec3 position = mix(source.from_position, source.to_position, along);
    return Emission(amount, moment, moment, position, position, UP);
}

// Whether the source reaches an age within this step, and at which moment.
bool reaches(Source source, float steps, out float moment) {
    bool after_start = steps >= source.age_from;
    bool before_end = steps < source.age_to;
    float wait = steps - source.age_from + (after_start ? 0.0 : source.span);
    moment = min(source.from + wait, source.to);
    return steps < source.span && (source.wraps ? after_start || before_end : after_start && before_end);
}

#include "generated/spawn"

Emission emission_of(Source source, uint spawner) {
    Draw draw = source.draw;
    draw.phase = phase_at(source, 0.5 * (source.from + source.to));
    Emission emission = emit_throughout(source, 0.0);
#define RUN(values, index)                                                                         \
    if (spawner == index) {                                                                        \
        emission = apply(values(draw), source);                                                    \
    }
    FOR_EACH_SPAWN(RUN)
#undef RUN
    return emission;
}

// The ledger has an entry for each spawner of each source: the running total of births in its page.
const uint SPAWNERS = max(SPAWN_COUNT, 1u);

uint ledger_entry(uint position, uint slot) {
    return (position * SOURCES_PER_PAGE + slot) * SPAWNERS;
}
