// Blends a field of one instance toward that of another, whose grid may differ. One thread per texel of the target.
#include "lib/gas/threads.glsl"

READ_BUFFER(uvec4, source);
WRITABLE_BUFFER(restrict, uvec4, target);
uniform vec3 source_size;
uniform vec3 target_size;
uniform mat4 target_to_source; // Between their cell spaces.
uniform uint source_instance;
uniform uint target_instance;
uniform float weight;

void main() {
    ivec3 from = ivec3(source_size);
    ivec3 to = ivec3(target_size);
    ivec3 cell = thread_position(to);
    if (is_within(cell, to)) {
        vec3 at = (target_to_source * vec4(vec3(cell) + 0.5, 1.0)).xyz;
        vec4 value = vec4(0.0);
        INTERPOLATE(value, at, FETCH_FLOATS(source, int(source_instance) * volume_of(from) + index_in(from, corner)))
        int texel = int(target_instance) * volume_of(to) + index_in(to, cell);
        STORE_FLOATS(target, texel, mix(LOAD_FLOATS(target, texel), is_within(ivec3(floor(at)), from) ? value : vec4(0.0), weight));
    }
}
