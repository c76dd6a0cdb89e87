// Counts the births of a sub-emitter whose parent is large. One work group per live page of the parent.
#include "lib/spawn/spawn_counts.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    count_spawns(WORK_GROUP_INDEX);
}
