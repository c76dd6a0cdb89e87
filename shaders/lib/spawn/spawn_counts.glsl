// Where the counts of a page of sources are, in lib/spawn/birth_buffer.glsl.
#include "lib/spawn/birth_buffer.glsl"
#include "lib/stages/spawn.glsl"

const uint SPAWNERS = max(SPAWN_COUNT, 1u);

uint page_total_word(uint instance, uint rank) {
    return first_page_total + instance * SOURCE_PAGES_PER_INSTANCE + rank;
}

uint spawn_count_word(LivePage page, uint slot) {
    uint page_index = page.instance * SOURCE_PAGES_PER_INSTANCE + page.rank;
    return first_spawn_count + (page_index * SOURCES_PER_PAGE + slot) * SPAWNERS;
}
