// What births come from: an instance's spawn schedule, or one parent particle's life.
#include "lib/emitter.glsl"
#include "lib/impact.glsl"
#include "lib/instance.glsl"
#include "lib/pool/lists.glsl"
#include "lib/pose.glsl"

// A moment is a share of the present step, from 0 to 1.
struct Source {
    Instance instance;
    bool present;
    float from, to;         // The moments between which it exists.
    float age_from, age_to; // Its age then, in steps. They wrap when a schedule loops.
    float span;             // Its whole length in steps.
    bool wraps;
    uint number;         // A parent's birth number, or which run of the schedule this is.
    uint redrawn_number;
    float head_start; // The fraction of a birth that a stream begins with.

    // A schedule moves with its instance, and nothing befalls it.
    Subject before, after; // At the start and the end of the parent's step.
    vec4 orientation;
    bool born, died;
    Impact impact;
    bool broke;
};

// How far through its length the source is at a moment: where curves are read.
float phase_at(Source source, float moment) {
    float phase = (source.age_from + moment - source.from) / source.span;
    return source.wraps && phase >= 1.0 ? phase - 1.0 : phase;
}

Subject subject_at(Source source, float moment) {
#ifdef HAS_PARENT
    float along = source.to > source.from ? clamp((moment - source.from) / (source.to - source.from), 0.0, 1.0) : 1.0;
#else
    float along = moment; // An instance moves on after its schedule has ended.
#endif
    Subject subject = source.after;
    subject.position = mix(source.before.position, subject.position, along);
    subject.velocity = mix(source.before.velocity, subject.velocity, along);
    subject.age = mix(source.before.age, subject.age, along);
    return subject;
}

Draw draw_at(Source source, float moment) {
    Instance instance = source.instance;
    float schedule = (instance.from + moment) / instance.period;
    return Draw(source.number, source.redrawn_number, instance.seed, instance.index, phase_at(source, moment),
                instance.looping ? fract(schedule) : min(schedule, 1.0),
                instance.time + moment / emitter.step_rate, vec3(0.0), subject_at(source, moment));
}

// Sources come in pages, listed like particles. Each of these files defines SOURCES_PER_PAGE,
// source_page_count, source_page, load_source, find_source, load_remainder and store_remainder.
#include "generated/sources"
