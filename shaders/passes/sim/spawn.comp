// Spawns this step's particles. One work group per page with births.
#define WRITES_PARTICLES
#include "lib/spawn/spawn_page.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    if (WORK_GROUP_INDEX < BIRTH_WORD(3)) {
        uint word = birth_page_word(WORK_GROUP_INDEX);
        spawn_page(page_of_rank(BIRTH_WORD(word), BIRTH_WORD(word + 1u)), load_instance(BIRTH_WORD(word)));
    }
}
