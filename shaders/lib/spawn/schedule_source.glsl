// The sources of a top-level emitter: one for each instance, which is its spawn schedule.
#include "lib/pool/bookkeeping.glsl"

const uint SOURCES_PER_PAGE = 1u;
#define SOURCE_PAGES_PER_INSTANCE 1u

uint source_page_count(uint instance) {
    return 1u;
}

LivePage source_page(uint instance, uint rank) {
    return LivePage(instance, 1u, instance, 0u);
}

Source load_source(LivePage page, uint slot, Instance instance) {
    float from = instance.from - emitter.delay;
    float to = instance.to - emitter.delay;
    float runs = 0.0;
    if (instance.looping) {
        runs = floor(from / instance.period + 1e-6);
        from = max(from - runs * instance.period, 0.0);
        to = max(to - floor(to / instance.period + 1e-6) * instance.period, 0.0);
    }
    float running = instance.looping ? 1.0 : clamp(instance.period - from, 0.0, 1.0);
    ParticleSnapshot after = BLANK_SNAPSHOT;
    after.velocity = -instance.previous.position * emitter.step_rate;
    ParticleSnapshot before = after;
    before.position = instance.previous.position;
    return Source(instance, float(instance.schedule_steps) >= emitter.delay && running > 0.0 && !instance.stopped, 0.0, running,
                  from, to, instance.period, instance.looping && to <= from, instance.loops + uint(int(runs)),
                  instance.tick, 0.5, before, after, IDENTITY_ROTATION, false, false, NO_IMPACT, false);
}

// Finds the source that spawned a live particle. A schedule always exists.
bool find_source(uint parent_birth, Instance instance, out Source source) {
    source = load_source(source_page(instance.index, 0u), 0u, instance);
    return true;
}

float load_remainder(LivePage page, uint slot, uint spawner) {
    return uintBitsToFloat(SLICE_REMAINDER(page.instance, spawner));
}

void store_remainder(LivePage page, uint slot, uint spawner, float remainder) {
    SLICE_REMAINDER(page.instance, spawner) = floatBitsToUint(remainder);
}
