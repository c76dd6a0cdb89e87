// One semi-Lagrangian sweep of the velocity, with cubic interpolation. One thread per face.
#include "lib/gas/sweep.glsl"

float advected(uint instance, ivec3 face, int component) {
    ivec3 size = CELLS + AXES[component];
    // The speeds half a cell below and above the face, along the sweep.
    vec2 speeds;
    if (AXES[component] == along) {
        speeds = courant_number(instance, face) + vec2(-0.25, 0.25) * (courant_number(instance, face + along) - courant_number(instance, face - along));
    } else {
        ivec3 upper = min(face, CELLS - 1);
        ivec3 lower = clamp(face - AXES[component], ivec3(0), CELLS - 1);
        speeds = 0.5 * vec2(courant_number(instance, upper) + courant_number(instance, lower),
                            courant_number(instance, upper + along) + courant_number(instance, lower + along));
    }
    // This is the speed half-way back along the path, which makes the trace second order.
    float speed = 0.5 * (speeds.x + speeds.y) / max(1.0 + 0.5 * (speeds.y - speeds.x), 0.5);
    int own = component_along(face);
    float last = float(component_along(size) - 1);
    float departure = float(own) - speed;
    float inside = clamp(departure, 0.0, last);
    float t = fract(inside);
    vec4 weights = vec4(-t * (t - 1.0) * (t - 2.0), 3.0 * (t + 1.0) * (t - 1.0) * (t - 2.0), -3.0 * (t + 1.0) * t * (t - 2.0),
                        (t + 1.0) * t * (t - 1.0)) / 6.0;
    vec4 values;
    for (int i = 0; i < 4; ++i) {
        ivec3 at = min(face + along * (int(inside) - 1 + i - own), size - 1);
        values[i] = FETCH_FLOATS(before, face_texel(instance, at))[component];
    }
    // The air that comes in through an open side is still.
    float outside = abs(departure - inside) * dot(departure < 0.0 ? gas_open_low : gas_open_high, vec3(along));
    return dot(values, weights) * max(1.0 - outside, 0.0);
}

void main() {
    ivec3 face = thread_position(FACES);
    Instance instance = thread_instance(FACES);
    if (is_within(face, FACES) && is_solved(instance)) {
        choose_axis(instance);
        STORE_FLOATS(after, face_texel(instance.index, face),
                     vec4(advected(instance.index, face, 0), advected(instance.index, face, 1), advected(instance.index, face, 2), 0.0));
    }
}
