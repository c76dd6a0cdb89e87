// Finds the bounds of one emitter's particles, their distance from the pointer and some samples, for the editor. It
// reads only the attributes that every particle stores, so one program serves all emitters. One work group per live
// page.
#include "lib/math/common.glsl"
#include "lib/pool/live_pages.glsl"
#include "lib/pool/slices.glsl"
#include "lib/pool/slots.glsl"

layout(local_size_x = GROUP_SIZE) in;

// Mirrored in render/bounds_query.cpp. Each member is a maximum or a count, and so starts as zero.
struct EmitterBounds {
    uint highest[3];
    uint lowest[3]; // Negated.
    uint on_screen;
    uint nearness; // The negated distance from the pointer to the nearest particle.
    uint claims[BOUNDS_QUERY_SAMPLES];
    vec4 samples[BOUNDS_QUERY_SAMPLES][2];
};

layout(std430) buffer QueryResults {
    EmitterBounds results[];
};

READ_BUFFER(uvec4, particles);
uniform uint streams;
uniform uint emitter_index;
uniform mat4 to_clip;
uniform vec2 pointer; // In pixels from the centre of the screen.
uniform vec2 screen_size;

shared uint group_results[8];

void main() {
    if (gl_LocalInvocationIndex < 8u) {
        group_results[gl_LocalInvocationIndex] = 0u;
    }
    barrier();

    LivePage page = live_page(WORK_GROUP_INDEX);
    // Samples are chosen by birth number, so that each velocity arrow stays with its particle.
    uint stride = 1u << findMSB(slice_counts(0u).alive / (BOUNDS_QUERY_SAMPLES / 2u) | 1u);
    vec3 highest = vec3(-1e30);
    vec3 lowest = vec3(1e30);
    uint on_screen = 0u;
    float nearest = 1e30;
    for (uint slot = gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        vec4 position = uintBitsToFloat(BUFFER_FETCH(particles, texel_of(page.page, slot, 0u, streams)));
        if (position.w < 0.0) {
            continue;
        }
        highest = max(highest, position.xyz);
        lowest = min(lowest, position.xyz);
        vec4 clip = to_clip * vec4(position.xyz, 1.0);
        if (all(lessThanEqual(abs(clip.xyz), clip.www))) {
            ++on_screen;
            nearest = min(nearest, distance(0.5 * screen_size * clip.xy / clip.w, pointer));
        }
        uvec4 motion = BUFFER_FETCH(particles, texel_of(page.page, slot, 1u, streams));
        uint index = motion.w / stride % BOUNDS_QUERY_SAMPLES;
        // Any one of the threads that claim a sample may win it, because samples are only displayed.
        if (motion.w % stride == 0u && atomicAdd(results[emitter_index].claims[index], 1u) == 0u) {
            results[emitter_index].samples[index] = vec4[2](position, uintBitsToFloat(motion));
        }
    }
    for (int axis = 0; axis < 3; ++axis) {
        atomicMax(group_results[axis], ordered_bits(highest[axis]));
        atomicMax(group_results[3 + axis], ordered_bits(-lowest[axis]));
    }
    atomicAdd(group_results[6], on_screen);
    atomicMax(group_results[7], ordered_bits(-nearest));
    barrier();

    if (gl_LocalInvocationIndex == 0u) {
        for (int axis = 0; axis < 3; ++axis) {
            atomicMax(results[emitter_index].highest[axis], group_results[axis]);
            atomicMax(results[emitter_index].lowest[axis], group_results[3 + axis]);
        }
        atomicAdd(results[emitter_index].on_screen, group_results[6]);
        atomicMax(results[emitter_index].nearness, group_results[7]);
    }
}
