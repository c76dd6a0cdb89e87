// A source is what particles are spawned from: an instance's spawn schedule, or the life of one parent particle.
#include "lib/effect/emitter.glsl"
#include "lib/collision/impact.glsl"
#include "lib/effect/instance.glsl"
#include "lib/pool/page_list.glsl"
#include "lib/math/pose.glsl"

// A moment is a fraction of the current step, from 0 to 1.
struct Source {
    Instance instance;
    bool present;
    float from, to;         // The moments between which the source exists.
    float age_from, age_to; // Its age at those moments, in steps. The age wraps when a schedule loops.
    float duration;         // Its total length, in steps.
    bool wraps;
    uint index; // The parent's birth number, or the schedule's loop count.
    uint resample_index;
    float initial_remainder; // The fraction of a birth that a continuous stream starts with.

    // A schedule moves with its instance, and is never born, killed, hit or broken.
    ParticleSnapshot before, after; // At the start and the end of the parent's step.
    vec4 orientation;
    bool born, died;
    Impact impact;
    bool broke;
};

// Returns the source's normalized age at a moment, which is where curves are sampled.
float phase_at(Source source, float moment) {
    float phase = (source.age_from + moment - source.from) / source.duration;
    return source.wraps && phase >= 1.0 ? phase - 1.0 : phase;
}

ParticleSnapshot snapshot_at(Source source, float moment) {
#ifdef HAS_PARENT
    float along = source.to > source.from ? clamp((moment - source.from) / (source.to - source.from), 0.0, 1.0) : 1.0;
#else
    float along = moment; // An instance keeps moving after its schedule has ended.
#endif
    ParticleSnapshot particle = source.after;
    particle.position = mix(source.before.position, particle.position, along);
    particle.velocity = mix(source.before.velocity, particle.velocity, along);
    particle.age = mix(source.before.age, particle.age, along);
    return particle;
}

EvalContext context_at(Source source, float moment) {
    Instance instance = source.instance;
    float schedule = (instance.from + moment) / instance.period;
    return EvalContext(source.index, source.resample_index, instance.seed, instance.index, phase_at(source, moment),
                       instance.looping ? fract(schedule) : min(schedule, 1.0),
                       instance.clock + vec2(0.0, moment / emitter.step_rate), vec3(0.0), snapshot_at(source, moment));
}

// Sources come in pages, which are ranked like pages of particles. This includes schedule_source.glsl or
// parent_source.glsl. Each defines SOURCES_PER_PAGE, SOURCE_PAGES_PER_INSTANCE, source_page_count, source_page,
// load_source, find_source, load_remainder and store_remainder.
#include "generated/sources"
