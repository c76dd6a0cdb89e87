// What births come from: an instance's spawn schedule, or one parent particle's life.
#include "lib/emitter.glsl"
#include "lib/impact.glsl"
#include "lib/instance.glsl"
#include "lib/pool/lists.glsl"

// A moment is a share of the present step, from 0 to 1.
struct Source {
    bool present;
    float from, to;         // The moments between which it exists.
    float age_from, age_to; // Its age then, in steps. They wrap when a schedule loops.
    float span;             // Its whole length in steps.
    bool wraps;
    vec3 from_position, to_position;
    bool born, died;
    Impact impact;
    Draw draw;
    float head_start; // The fraction of a birth that a stream begins with.
};

// How far through its length the source is at a moment: where curves are read.
float phase_at(Source source, float moment) {
    float phase = (source.age_from + moment - source.from) / source.span;
    return source.wraps && phase >= 1.0 ? phase - 1.0 : phase;
}

// Sources come in pages, listed like particles. Each of these files defines SOURCES_PER_PAGE,
// source_page_count, source_page, load_source, load_remainder and store_remainder.
#include "generated/sources"
