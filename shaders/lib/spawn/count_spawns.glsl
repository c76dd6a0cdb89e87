// Counts how many particles each source spawns in this step. The pass must define WRITES_BIRTHS.
#include "lib/spawn/spawn_counts.glsl"

#define LOAD_PAGE_TOTAL(index) BIRTH_WORD(index)
#define STORE_PAGE_TOTAL(index, total) BUFFER_STORE(birth_buffer, index, total)
#include "lib/compute/page_totals.glsl"

uint whole_births(Source source, LivePage page, uint slot, uint spawner) {
    float amount = clamp(emission_of(source, spawner).amount, 0.0, 1e9);
    float fraction = load_remainder(page, slot, spawner) + fract(amount);
    float extra = clamp(floor(fraction + source.initial_remainder), 0.0, 1.0);
    store_remainder(page, slot, spawner, fraction - extra);
    return min(uint(amount) + uint(extra), 0x7FFFFFFFu / emitter.birth_group_size) * emitter.birth_group_size;
}

// Counts the births of one page of sources. The whole work group must call this.
void count_spawns(LivePage page) {
    Instance instance = load_instance(page.instance);
    uvec2 range = thread_range(page.filled);
    uint sum = 0u;
    for (uint slot = range.x; slot < range.y; ++slot) {
        Source source = load_source(page, slot, instance);
        for (uint spawner = 0u; spawner < SPAWNERS; ++spawner) {
            if ((source.present || SOURCES_PER_PAGE == 1u) && instance.stepping) {
                sum = saturating_add(sum, whole_births(source, page, slot, spawner));
            }
            BUFFER_STORE(birth_buffer, spawn_count_word(page, slot) + spawner, sum);
        }
    }

    uint total;
    uint before = group_scan(sum, total);
    for (uint word = spawn_count_word(page, range.x); word < spawn_count_word(page, range.y); ++word) {
        BUFFER_STORE(birth_buffer, word, saturating_add(BIRTH_WORD(word), before));
    }
    if (gl_LocalInvocationIndex == 0u && page.filled > 0u) {
        STORE_PAGE_TOTAL(page_total_word(page.instance, page.rank), total);
    }
}
