// Counts the births of a sub-emitter whose parent is large. One work group per live page of the parent.
#define WRITES_BIRTHS
#include "lib/spawn/count_spawns.glsl"

layout(local_size_x = GROUP_SIZE) in;

READ_BUFFER(uvec4, parent_list);

void main() {
    count_spawns(to_live_page(PAGE_LIST_ENTRY(parent_list, WORK_GROUP_INDEX)));
}
