// A child emitter has one source for each particle of its parent, which has already been stepped.
#include "lib/pool/slots.glsl"

const uint SOURCES_PER_PAGE = PAGE_SIZE;

layout(rgba32ui) uniform restrict uimageBuffer parents;
uniform usamplerBuffer parent_list;

struct Parent {
    PARENT_MEMBERS
};

uint source_page_count() {
    return list_length(parent_list);
}

LivePage source_page(uint position) {
    return live_page(parent_list, position);
}

Source load_source(LivePage page, uint slot, Instance instance) {
    uvec4 streams[PARENT_STREAMS];
    for (uint stream = 0u; stream < PARENT_STREAMS; ++stream) {
        streams[stream] = imageLoad(parents, texel_of(page.page, slot, stream, PARENT_STREAMS));
    }
    Parent parent;
    UNPACK_PARENT(parent, streams)

    Impact impact = NO_IMPACT;
#ifdef PARENT_HAS_impact_count
    impact = Impact(parent.impact_count, parent.impact_moment, parent.impact_position,
                    parent.impact_normal);
#endif
    bool died = (parent.events & DIED) != 0u;
    // Otherwise parents that were born together would all emit in step.
    float head_start = 0.01 + 0.98 * random4(Random(parent.birth, instance.seed, emitter.salt, 0u), 0u).x;
    return Source(parent.steps != EMPTY, parent.from_moment, parent.to_moment, parent.from_steps,
                  died ? parent.end_steps : parent.steps, parent.end_steps, false,
                  parent.from_position, parent.position, (parent.events & WAS_BORN) != 0u, died,
                  impact, Draw(parent.birth, parent.birth, instance.seed, 0.0), head_start);
}

// A remainder is a word of the parent, so that it moves with it. Not every spawner keeps one.
const int REMAINDER_WORD[] = REMAINDER_WORDS;

int remainder_texel(LivePage page, uint slot, uint spawner) {
    return texel_of(page.page, slot, uint(REMAINDER_WORD[spawner]) / 4u, PARENT_STREAMS);
}

float load_remainder(LivePage page, uint slot, uint spawner) {
    if (REMAINDER_WORD[spawner] < 0) {
        return 0.0;
    }
    uvec4 words = imageLoad(parents, remainder_texel(page, slot, spawner));
    return uintBitsToFloat(words[REMAINDER_WORD[spawner] & 3]);
}

void store_remainder(LivePage page, uint slot, uint spawner, float remainder) {
    if (REMAINDER_WORD[spawner] >= 0) {
        int texel = remainder_texel(page, slot, spawner);
        uvec4 words = imageLoad(parents, texel);
        words[REMAINDER_WORD[spawner] & 3] = floatBitsToUint(remainder);
        imageStore(parents, texel, words);
    }
}
