// Runs the phases of a step that are small enough for one work group per resident instance. It always drops the births
// that exceed the capacity, and sim/step_plan.hpp chooses the rest: COUNTS_SPAWNS, ALLOCATES, and MOVES_PARTICLES, with
// which this is the emitter's whole step.
#define WRITES_PARTICLES
#define SHARES_PARTICLES
#define WRITES_BIRTHS
#include "lib/effect/residents.glsl"
#include "generated/whole_step"
#include "lib/pool/particle.glsl"
#include "lib/spawn/count_spawns.glsl"
#include "lib/pool/compact.glsl"
#include "lib/pool/allocate.glsl"
#ifndef MOVES_PARTICLES
#define LISTS_BIRTHS
#endif
#include "lib/pool/list_pages.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uint capacity;
// Set if the particles never die. They are meant to fill the capacity, so no drops are reported.
uniform uint fills_capacity;

void admit_births(uint instance, uint wanted) {
    uint room = capacity - min(SLICE_FIELD(instance, alive), capacity);
    uint admitted = min(wanted, room) / emitter.birth_group_size * emitter.birth_group_size;
    uint dropped = fills_capacity != 0u ? 0u : wanted - admitted;
    SLICE_FIELD(instance, births) = admitted;
    SLICE_FIELD(instance, dropped) = saturating_add(SLICE_FIELD(instance, dropped), dropped);
    SLICE_FIELD(instance, first_birth) = SLICE_FIELD(instance, next_birth);
    SLICE_FIELD(instance, next_birth) += wanted;
}

// Runs every phase that comes before the pages are listed.
void make_room_for_births(Instance instance) {
    uint index = instance.index;
#ifdef MOVES_PARTICLES
    for (uint rank = 0u, used = SLICE_FIELD(index, used); rank < used; ++rank) {
        update_page(page_of_rank(index, rank), instance);
    }
#endif
    uint source_pages = source_page_count(index);
#ifdef COUNTS_SPAWNS
    for (uint rank = 0u; rank < source_pages; ++rank) {
        count_spawns(source_page(index, rank));
    }
#endif
    wait_for_group();

    uint wanted = accumulate_page_totals(page_total_word(index, 0u), source_pages);
    if (gl_LocalInvocationIndex == 0u) {
        admit_births(index, wanted);
    }

#ifdef ALLOCATES
    wait_for_group();
    for (uint rank = 0u, used = SLICE_FIELD(index, used); rank < used; rank += WINDOW_PAGES) {
        compact_window(index, rank);
        wait_for_group();
    }
    allocate_births(index);
#endif
}

void main() {
    uint index = resident_instance(gl_WorkGroupID.x);
    Instance instance = load_instance(index);
    if (instance.needs_reset) {
        reset_slice(index);
    }
    if (gl_LocalInvocationIndex == 0u) {
        SLICE_FIELD(index, births) = 0u;
    }
    wait_for_group();

    // A paused or sleeping instance only has its pages listed.
    if (instance.stepping) {
        make_room_for_births(instance);
    }
#ifdef ALLOCATES
    list_pages(index);
#endif
#ifdef MOVES_PARTICLES
    for (uint rank = first_birth_rank(index), used = SLICE_FIELD(index, used); rank < used; ++rank) {
        spawn_page(page_of_rank(index, rank), instance);
    }
#endif
}
