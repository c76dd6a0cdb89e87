// Finds where one emitter's particles are, for the editor. It reads only what all particles store,
// so one program serves every emitter. One work group a live page.
#include "lib/math.glsl"
#include "lib/pool/lists.glsl"
#include "lib/pool/slots.glsl"

layout(local_size_x = GROUP_SIZE) in;

// Mirrored in render/survey.cpp. Each is a greatest value or a count, and so begins as zero.
struct Finding {
    uint highest[3];
    uint lowest[3]; // Negated.
    uint on_screen;
    uint nearness;  // Of the particle that is nearest to the pointer.
    uint claims[SURVEY_SAMPLES];
    vec4 samples[SURVEY_SAMPLES][2];
};

layout(std430) buffer Findings {
    Finding findings[];
};

uniform usamplerBuffer live_list;
uniform usamplerBuffer particles;
uniform usamplerBuffer slices;
uniform uint streams;
uniform uint finding;
uniform mat4 to_clip;
uniform vec2 pointer; // In pixels from the middle.
uniform vec2 screen_size;

shared uint found[8];

void main() {
    if (gl_LocalInvocationIndex < 8u) {
        found[gl_LocalInvocationIndex] = 0u;
    }
    barrier();

    LivePage page = live_page(live_list, LIST_POSITION);
    // Samples go by birth number, so that each arrow stays with its particle.
    uint stride = 1u << findMSB(texelFetch(slices, 0).x / (SURVEY_SAMPLES / 2u) | 1u);
    vec3 highest = vec3(-1e30);
    vec3 lowest = vec3(1e30);
    uint on_screen = 0u;
    float nearest = 1e30;
    for (uint slot = gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        vec4 place = uintBitsToFloat(texelFetch(particles, texel_of(page.page, slot, 0u, streams)));
        if (place.w < 0.0) {
            continue;
        }
        highest = max(highest, place.xyz);
        lowest = min(lowest, place.xyz);
        vec4 clip = to_clip * vec4(place.xyz, 1.0);
        if (all(lessThanEqual(abs(clip.xyz), clip.www))) {
            ++on_screen;
            nearest = min(nearest, distance(0.5 * screen_size * clip.xy / clip.w, pointer));
        }
        uvec4 motion = texelFetch(particles, texel_of(page.page, slot, 1u, streams));
        uint index = motion.w / stride % SURVEY_SAMPLES;
        // Any one of those that claim a place may have it: this is only ever looked at.
        if (motion.w % stride == 0u && atomicAdd(findings[finding].claims[index], 1u) == 0u) {
            findings[finding].samples[index] = vec4[2](place, uintBitsToFloat(motion));
        }
    }
    for (int axis = 0; axis < 3; ++axis) {
        atomicMax(found[axis], ordered_bits(highest[axis]));
        atomicMax(found[3 + axis], ordered_bits(-lowest[axis]));
    }
    atomicAdd(found[6], on_screen);
    atomicMax(found[7], ordered_bits(-nearest));
    barrier();

    if (gl_LocalInvocationIndex == 0u) {
        for (int axis = 0; axis < 3; ++axis) {
            atomicMax(findings[finding].highest[axis], found[axis]);
            atomicMax(findings[finding].lowest[axis], found[3 + axis]);
        }
        atomicAdd(findings[finding].on_screen, found[6]);
        atomicMax(findings[finding].nearness, found[7]);
    }
}
