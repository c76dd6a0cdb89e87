// The sources of a child emitter: one for each particle of its parent, which has already been stepped.
#include "lib/pool/bookkeeping_layout.glsl"
#include "lib/pool/slots.glsl"

const uint SOURCES_PER_PAGE = PAGE_SIZE;
#define SOURCE_PAGES_PER_INSTANCE parent_pages_per_instance

WRITABLE_BUFFER(restrict coherent, uvec4, parents);
READ_BUFFER(uint, parent_bookkeeping);
uniform uint parent_pages_per_instance;
uniform uint parent_first_page_word;

struct Parent {
    PARENT_MEMBERS
};

uint source_page_count(uint instance) {
    return BUFFER_FETCH(parent_bookkeeping, instance * SLICE_WORDS + SLICE_used).x;
}

uint parent_page_field(uint page, uint field) {
    return BUFFER_FETCH(parent_bookkeeping, parent_first_page_word + page * PAGE_WORDS + field).x;
}

LivePage source_page(uint instance, uint rank) {
    uint first = instance * parent_pages_per_instance;
    uint page = first + parent_page_field(first + rank, PAGE_ranked_page);
    return LivePage(page, parent_page_field(page, PAGE_filled), instance, rank);
}

Parent load_parent(uint page, uint slot) {
    uvec4 streams[PARENT_STREAMS];
    for (uint stream = 0u; stream < PARENT_STREAMS; ++stream) {
        streams[stream] = BUFFER_LOAD(parents, texel_of(page, slot, stream, PARENT_STREAMS));
    }
    Parent parent;
    UNPACK_PARENT(parent, streams)
    parent.steps = decode_age(parent.steps);
    return parent;
}

// Skips the part of the parent's life that comes before the emitter's delay.
Source delayed(Source source) {
    float wait = emitter.delay - source.age_from;
    source.present = source.present && source.age_to > emitter.delay;
    source.born = wait >= 0.0;
    if (source.born) {
        source.before = snapshot_at(source, source.from + wait);
        source.from = min(source.from + wait, source.to);
    }
    source.age_from = max(-wait, 0.0);
    source.age_to -= emitter.delay;
    source.duration = max(source.duration - emitter.delay, 1e-6);
    return source;
}

Source load_source(LivePage page, uint slot, Instance instance) {
    Parent parent = load_parent(page.page, slot);
    bool died = (parent.events & DIED) != 0u;
    float age = (parent.events & KILLED) != 0u ? parent.from_steps + (parent.to_moment - parent.from_moment)
                : died                         ? parent.end_steps
                                               : parent.steps;

    ParticleSnapshot after =
        ParticleSnapshot(parent.position, parent.velocity, age / emitter.step_rate,
                         parent.end_steps / emitter.step_rate, 1.0, vec4(1.0), 1.0, parent.birth, 0.0);
#ifdef PARENT_HAS_tip
    after.position = parent.tip;
#endif
#ifdef PARENT_HAS_density
    after.density = parent.density;
#endif
#ifdef PARENT_HAS_shown_size
    after.size = parent.shown_size;
#endif
#ifdef PARENT_HAS_shown_color
    after.color = parent.shown_color;
#endif
    ParticleSnapshot before = after;
    before.position = parent.from_position;
    before.age = parent.from_steps / emitter.step_rate;
#ifdef PARENT_HAS_from_velocity
    before.velocity = parent.from_velocity;
#endif

    // Without a random offset, parents that were spawned together would all emit in unison.
    float initial_remainder = 0.01 + 0.98 * random4(Random(parent.birth, instance.seed, emitter.salt, 0u), 0u).x;
    Source source = Source(instance, parent.steps != EMPTY, parent.from_moment, parent.to_moment, parent.from_steps,
                           age, parent.end_steps, false, parent.birth, parent.birth, initial_remainder, before, after,
                           IDENTITY_ROTATION, (parent.events & WAS_BORN) != 0u, died, NO_IMPACT, false);
#ifdef PARENT_HAS_broken
    source.broke = parent.broken == 1u;
#endif
#ifdef PARENT_HAS_orientation
    source.orientation = parent.orientation;
#endif
#ifdef PARENT_HAS_impact_count
    source.impact = IMPACT_OF(parent);
#endif
    return emitter.delay > 0.0 ? delayed(source) : source;
}

// Birth numbers wrap, so they are compared by their difference.
bool born_after(uint page, uint slot, uint birth) {
    return int(load_parent(page, slot).birth - birth) > 0;
}

// Finds the source that spawned a live particle, and returns whether it still exists. Parents are in birth order.
bool find_source(uint parent_birth, Instance instance, out Source source) {
    uint page_count = source_page_count(instance.index);
    uint low = 0u;
    for (uint high = page_count; low + 1u < high;) {
        uint middle = (low + high) / 2u;
        if (born_after(source_page(instance.index, middle).page, 0u, parent_birth)) {
            high = middle;
        } else {
            low = middle;
        }
    }
    LivePage page = source_page(instance.index, low);
    uint slot = 0u;
    for (uint high = page.filled; slot + 1u < high;) {
        uint middle = (slot + high) / 2u;
        if (born_after(page.page, middle, parent_birth)) {
            high = middle;
        } else {
            slot = middle;
        }
    }
    source = load_source(page, slot, instance);
    return page_count > 0u && source.present && source.index == parent_birth;
}

// A remainder is stored as a word of the parent particle, so that compaction moves it too. Not every spawner has one.
const int REMAINDER_WORD[] = REMAINDER_WORDS;

int remainder_texel(LivePage page, uint slot, uint spawner) {
    return texel_of(page.page, slot, uint(REMAINDER_WORD[spawner]) / 4u, PARENT_STREAMS);
}

float load_remainder(LivePage page, uint slot, uint spawner) {
    if (REMAINDER_WORD[spawner] < 0) {
        return 0.0;
    }
    uvec4 words = BUFFER_LOAD(parents, remainder_texel(page, slot, spawner));
    return uintBitsToFloat(words[REMAINDER_WORD[spawner] & 3]);
}

void store_remainder(LivePage page, uint slot, uint spawner, float remainder) {
    if (REMAINDER_WORD[spawner] >= 0) {
        int texel = remainder_texel(page, slot, spawner);
        uvec4 words = BUFFER_LOAD(parents, texel);
        words[REMAINDER_WORD[spawner] & 3] = floatBitsToUint(remainder);
        BUFFER_STORE(parents, texel, words);
    }
}
