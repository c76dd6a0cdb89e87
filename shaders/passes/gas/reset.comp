// Zeroes the fields of each gas that was not awake. One thread per face.
#define WAKES_GAS
#include "lib/gas/threads.glsl"

WRITABLE_BUFFER(writeonly, uvec4, gas_velocity);
WRITABLE_BUFFER(writeonly, uvec4, gas_contents);
WRITABLE_BUFFER(writeonly, uint, gas_pressure);
WRITABLE_BUFFER(writeonly, uvec4, gas_detail);
uniform uint has_detail;

void main() {
    ivec3 at = thread_position(FACES);
    Instance instance = thread_instance(FACES);
    if (!is_within(at, FACES) || !instance.stepping || was_awake(instance)) {
        return;
    }
    BUFFER_STORE(gas_velocity, face_texel(instance.index, at), uvec4(0u));
    if (is_within(at, CELLS)) {
        BUFFER_STORE(gas_contents, cell_texel(instance.index, at), uvec4(0u));
        BUFFER_STORE(gas_pressure, cell_texel(instance.index, at), 0u);
        if (has_detail != 0u) {
            BUFFER_STORE(gas_detail, cell_texel(instance.index, at), uvec4(0u));
        }
    }
    if (instance.needs_reset && at == ivec3(0)) {
        BUFFER_STORE(gas_awake_ticks, instance.index, 0u);
    }
}
