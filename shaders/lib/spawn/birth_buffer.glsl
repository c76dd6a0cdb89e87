// An emitter's scratch buffer for one step's births, which sim/birth_buffer.hpp lays out. It has three parts:
//     - the pages that receive births, each as its instance and rank, after the header of a page list;
//     - for each page of sources, how many particles it spawns, which become prefix sums within an instance;
//     - for each spawner of each source, the inclusive prefix sum of the births in its page.
#include "lib/pool/page_list.glsl"

#ifdef WRITES_BIRTHS
WRITABLE_BUFFER(restrict coherent, uint, birth_buffer);
#define BIRTH_WORD(index) BUFFER_LOAD(birth_buffer, index).x
#else
READ_BUFFER(uint, birth_buffer);
#define BIRTH_WORD(index) BUFFER_FETCH(birth_buffer, index).x
#endif

uniform uint first_page_total;
uniform uint first_spawn_count;

// Returns the first word of an entry in the list of pages.
uint birth_page_word(uint list_index) {
    return 4u + 2u * list_index;
}
