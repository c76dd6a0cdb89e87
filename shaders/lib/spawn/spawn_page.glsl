// Spawns one page's new particles, each at its own moment, and advances them through the rest of the step. Each thread
// finds its particle's source from the counts, so the load is balanced whether three parents spawn thousands each or
// a million spawn one each.
#define MOVE_INPUT vec3
#include "lib/step/advance.glsl"
#include "lib/spawn/make_particle.glsl"
#include "lib/pool/death_counts.glsl"
#include "lib/compute/find_bin.glsl"
#include "lib/spawn/spawn_counts.glsl"
#include "lib/step/local_space.glsl"

DEFINE_FIND_BIN(find_birth_bin, BIRTH_WORD)

// `index` counts from the instance's first birth in this step.
SpawnOrigin origin_of(uint index, uint page_count, Instance instance) {
    Bin in_page = find_birth_bin(page_total_word(instance.index, 0u), page_count, index);
    LivePage page = source_page(instance.index, in_page.index);
    Bin in_entry = find_birth_bin(spawn_count_word(page, 0u), page.filled * SPAWNERS, in_page.item);
    uint slot = in_entry.index / SPAWNERS;
    uint spawner = in_entry.index % SPAWNERS;
#ifdef BIRTH_GROUPS
    in_entry.item /= emitter.birth_group_size;
    in_entry.size = divide_up(in_entry.size, emitter.birth_group_size);
#endif
    Source source = load_source(page, slot, instance);
    Emission emission = emission_of(source, spawner);
    // A birth happens where the accumulated amount passes an integer. This counts back from the end of the step.
    float amount_since =
        float(in_entry.size - 1u - in_entry.item) + load_remainder(page, slot, spawner) + source.initial_remainder;
    float along = clamp(1.0 - amount_since / max(emission.amount, 1e-12), 0.0, 1.0);
    float moment = min(emission.from + (emission.to - emission.from) * along, 1.0);

    Firing firing = Firing(emission.at_impact, moment, source.impact.position, source.impact.normal, 0.0);
#ifdef SPAWNS_AT_FIRINGS // The queues take one of the eight storage buffers.
    if (emission.at_firings.index >= 0) {
        uint firings = times_fired(instance.index, emission.at_firings);
        firing = nth_firing(instance.index, emission.at_firings, in_entry.item / max(in_entry.size / firings, 1u));
        firing.position = from_previous_space(instance, vec4(firing.position, 1.0)); // It fired a step ago.
        firing.up = from_previous_direction(instance, firing.up);
    }
#endif
    return SpawnOrigin(source, firing.moment, firing);
}

void spawn_page(LivePage page, Instance instance) {
    uint first_offset = SLICE_FIELD(page.instance, first_offset);
    uint first_birth = SLICE_FIELD(page.instance, first_birth);
    uint source_pages = source_page_count(page.instance);

    uint page_offset = page.rank * PAGE_SIZE;
    uint first_slot = max(first_offset, page_offset) - page_offset;
    DeathCounts death_counts = DeathCounts(0u, 0u, 0u);
    for (uint slot = first_slot + gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        uint index = page_offset + slot - first_offset;
        SpawnOrigin origin = origin_of(index, source_pages, instance);
        bool exists;
        Particle p = make_particle(first_birth + index, origin, exists);
        vec3 frame_velocity = vec3(0.0);
#ifdef LOCAL_SPACE
        frame_velocity = follow_local_space(p, origin.source, origin.moment, true);
#endif
        death_counts.invalid += uint(!advance(p, origin.moment, WAS_BORN, frame_velocity) && exists);
        p.steps = exists ? p.steps : EMPTY;
        count_change(death_counts, 0.0, p.steps);
        store_particle(page.page, slot, p);
    }
    commit_death_counts(death_counts, page.instance, page.page);
}
