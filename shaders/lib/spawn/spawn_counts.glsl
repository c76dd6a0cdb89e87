// Counts how many particles each source spawns in this step.
#include "lib/compute/page_totals.glsl"
#include "lib/stages/spawn.glsl"

// An entry for each spawner of each source: the inclusive prefix sum of the births in its page.
layout(r32ui) uniform restrict coherent uimageBuffer spawn_counts;

const uint SPAWNERS = max(SPAWN_COUNT, 1u);

uint spawn_count_index(uint list_index, uint slot) {
    return (list_index * SOURCES_PER_PAGE + slot) * SPAWNERS;
}

uint whole_births(Source source, LivePage page, uint slot, uint spawner) {
    float amount = clamp(emission_of(source, spawner).amount, 0.0, 1e9);
    float fraction = load_remainder(page, slot, spawner) + fract(amount);
    float extra = clamp(floor(fraction + source.initial_remainder), 0.0, 1.0);
    store_remainder(page, slot, spawner, fraction - extra);
    return min(uint(amount) + uint(extra), 0x7FFFFFFFu / emitter.birth_group_size) * emitter.birth_group_size;
}

// Counts the births of one page of sources. The whole work group must call this.
void count_spawns(uint list_index) {
    LivePage page = source_page(list_index);
    Instance instance = load_instance(page.instance);
    uvec2 range = thread_range(page.filled);

    uint sum = 0u;
    for (uint slot = range.x; slot < range.y; ++slot) {
        Source source = load_source(page, slot, instance);
        for (uint spawner = 0u; spawner < SPAWNERS; ++spawner) {
            if ((source.present || SOURCES_PER_PAGE == 1u) && instance.stepping) {
                sum = saturating_add(sum, whole_births(source, page, slot, spawner));
            }
            imageStore(spawn_counts, int(spawn_count_index(list_index, slot) + spawner), uvec4(sum));
        }
    }

    uint total;
    uint before = group_scan(sum, total);
    for (uint i = spawn_count_index(list_index, range.x); i < spawn_count_index(list_index, range.y); ++i) {
        imageStore(spawn_counts, int(i), uvec4(saturating_add(imageLoad(spawn_counts, int(i)).x, before)));
    }
    if (gl_LocalInvocationIndex == 0u && page.filled > 0u) {
        page_totals[list_index] = total;
    }
}
