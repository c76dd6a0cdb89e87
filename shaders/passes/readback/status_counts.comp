// Adds the counts of an emitter that has no renderer to each instance's status. One work group.
#include "lib/effect/status.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    add_counts();
}
