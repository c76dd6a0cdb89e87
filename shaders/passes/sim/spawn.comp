// Makes this step's particles, each at its own moment, and steps them for what is left of it.
// One work group a page with births. A thread finds its particle's source in the ledger, so the
// work is even whether three parents owe thousands each or a million owe one.
#define WRITES_PARTICLES
#define PASSAGE vec3
#include "lib/advance.glsl"
#include "lib/birth.glsl"
#include "lib/pool/losses.glsl"
#include "lib/search.glsl"
#include "lib/stages/spawn.glsl"
#include "lib/ride.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform usamplerBuffer birth_list;
uniform usamplerBuffer ledger;
uniform usamplerBuffer page_totals;

// `index` counts from the instance's first birth in this step.
Origin origin_of(uint index, uint first_page, uint page_count, Instance instance) {
    Bin in_page = find_bin(page_totals, first_page, page_count, index);
    uint position = first_page + in_page.index;
    LivePage page = source_page(position);
    Bin in_entry = find_bin(ledger, ledger_entry(position, 0u), page.filled * SPAWNERS, in_page.item);
    uint slot = in_entry.index / SPAWNERS;
    uint spawner = in_entry.index % SPAWNERS;
#ifdef BROODS
    in_entry.item /= emitter.brood;
    in_entry.size = divide_up(in_entry.size, emitter.brood);
#endif
    Source source = load_source(page, slot, instance);
    Emission emission = emission_of(source, spawner);
    // A birth falls where the amount owed passes a whole number. Count back from the step's end.
    float owed_since = float(in_entry.size - 1u - in_entry.item) +
                       load_remainder(page, slot, spawner) + source.head_start;
    float along = clamp(1.0 - owed_since / max(emission.amount, 1e-12), 0.0, 1.0);
    float moment = min(emission.from + (emission.to - emission.from) * along, 1.0);
    
    Firing site = Firing(emission.at_impact, moment, source.impact.position, source.impact.normal, 0.0);
    if (emission.at_firings.index >= 0) {
        uint firings = times_fired(instance.index, emission.at_firings);
        site = nth_firing(instance.index, emission.at_firings, in_entry.item / max(in_entry.size / firings, 1u));
        site.position = out_of(instance.carry, site.position); // It was fired a step ago.
        site.up = turned(instance.carry.turn, site.up);
    }
    return Origin(source, site.moment, site);
}

void main() {
    LivePage page = live_page(birth_list, LIST_POSITION);
    Instance instance = load_instance(page.instance);
    uint first_place = slices[page.instance].first_place;
    uint first_birth = slices[page.instance].first_birth;
    uint source_first = slices[page.instance].source_first;
    uint source_pages = slices[page.instance].source_pages;

    uint page_place = page.rank * PAGE_SIZE;
    uint first_slot = max(first_place, page_place) - page_place;
    Losses losses = Losses(0u, 0u, 0u);
    for (uint slot = first_slot + gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        uint index = page_place + slot - first_place;
        Origin origin = origin_of(index, source_first, source_pages, instance);
        bool exists;
        Particle p = make_particle(first_birth + index, origin, exists);
        vec3 riding = vec3(0.0);
#ifdef LOCAL_SPACE
        riding = ride(p, origin.source, origin.moment);
#endif
        losses.invalid += uint(!advance(p, origin.moment, WAS_BORN, riding) && exists);
        p.steps = exists ? p.steps : EMPTY;
        note_change(losses, 0.0, p.steps);
        store_particle(page.page, slot, p);
    }
    book(losses, page.instance, page.page);
}
