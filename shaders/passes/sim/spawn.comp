// Makes this step's particles, each at its own moment, and steps them for what is left of it.
// One work group a page with births. A thread finds its particle's source in the ledger, so the
// work is even whether three parents owe thousands each or a million owe one.
#define WRITES_PARTICLES
#include "lib/advance.glsl"
#include "lib/pool/losses.glsl"
#include "lib/search.glsl"
#include "lib/stages/shape.glsl"
#include "lib/stages/spawn.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform usamplerBuffer birth_list;
uniform usamplerBuffer ledger;
uniform usamplerBuffer page_totals;

struct Origin {
    float moment;
    float phase;
    vec3 position;
    vec3 up;
};

// `index` counts from the instance's first birth in this step.
Origin origin_of(uint index, uint first_page, uint page_count, Instance instance) {
    Bin in_page = find_bin(page_totals, first_page, page_count, index);
    uint position = first_page + in_page.index;
    LivePage page = source_page(position);
    Bin in_entry = find_bin(ledger, ledger_entry(position, 0u), page.filled * SPAWNERS, in_page.item);
    uint slot = in_entry.index / SPAWNERS;
    uint spawner = in_entry.index % SPAWNERS;

    Source source = load_source(page, slot, instance);
    Emission emission = emission_of(source, spawner);
    // A birth falls where the amount owed passes a whole number. Count back from the step's end.
    float owed_since = float(in_entry.size - 1u - in_entry.item) +
                       load_remainder(page, slot, spawner) + source.head_start;
    float along = clamp(1.0 - owed_since / max(emission.amount, 1e-12), 0.0, 1.0);
    float moment = min(emission.from + (emission.to - emission.from) * along, 1.0);
    return Origin(moment, phase_at(source, moment),
                  emission.from_position + (emission.to_position - emission.from_position) * along,
                  emission.up);
}

Particle make_particle(uint birth, Origin origin, Instance instance) {
    Draw draw = Draw(birth, birth, instance.seed, origin.phase);
    Outlet outlet = outlet_of(draw);
    mat3 frame = turn_up_to(origin.up);
    mat3 turn = mat3(emitter.turn);

    Particle p;
    for (uint stream = 0u; stream < PARTICLE_STREAMS; ++stream) {
        p.streams[stream] = uvec4(0u);
    }
    UNPACK_PARTICLE(p, p.streams)
    p.birth = birth;
    p.position = origin.position +
                 frame * (emitter.position.xyz + turn * (outlet.position * emitter.scale.xyz));
    p.velocity = frame * (turn * start_of(draw, outlet.normal).velocity);
#ifdef PARTICLE_HAS_birth_phase
    p.birth_phase = origin.phase;
#endif
    derive_traits(p, instance);
    return p;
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
    Losses losses = Losses(0u, 0u);
    for (uint slot = first_slot + gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        uint index = page_place + slot - first_place;
        Origin origin = origin_of(index, source_first, source_pages, instance);
        Particle p = make_particle(first_birth + index, origin, instance);
        advance(p, origin.moment, WAS_BORN);
        note_change(losses, 0.0, p.steps);
        store_particle(page.page, slot, p);
    }
    book(losses, page.instance, page.page);
}
