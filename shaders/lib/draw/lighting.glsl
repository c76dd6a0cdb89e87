// The light that falls on things. Set by render/lighting.cpp. Each is given as the radiance of a white
// surface that faces it. NO_LAMPS and NO_SHADOWS say that the effect has none.
#include "generated/constants"
#include "lib/draw/grid.glsl"
#include "lib/math.glsl"

// A renderer that lights its own particles can do so in the passes that include this before it.
#define HAS_LIGHTING

uniform vec3 sunlight;
uniform vec3 ambient;
uniform vec3 zenith;
uniform vec3 horizon;

vec3 sky_toward(vec3 way) {
    float haze = 1.0 - abs(way.y);
    return mix(zenith, horizon, haze * haze * haze);
}

layout(std140) uniform ShadowGrid {
    Grid shadow_grid;
};
uniform sampler2D shadows; // The optical depth between each cell and the sun.

// Mirrored in render/lighting.hpp.
struct Lamp {
    vec3 position;
    float radius;
    vec4 intensity; // Radiance × area.
};

layout(std140) uniform Lamps {
    Lamp lamps[MAX_LAMPS];
};
uniform uint lamp_count;

float shade_at(vec3 place) {
#ifdef NO_SHADOWS
    return 0.0;
#endif
    return shadow_grid.corner.w > 0.0 ? sample_atlas(shadows, shadow_grid, in_cells(shadow_grid, place)).x : 0.0;
}

// `wrap` is 0 for a solid, and 1 for a puff that light passes round.
float sunlit_at(vec3 place, float wrap) {
    float shade = shade_at(place);
    // Light that has scattered before reaches further into a cloud.
    return mix(exp(-shade), exp(-0.2 * shade), 0.25 * wrap);
}

// A zero normal faces every way. `shares` are of the sun's light and of the sky's.
vec3 light_on(vec3 place, vec3 normal, float wrap, vec2 shares) {
    float even = 1.0 - dot(normal, normal);
#define FACING(way) mix(max(dot(normal, way), 0.0), 0.6 + 0.4 * (dot(normal, way) + even), wrap)
    vec3 light = ambient * shares.y * (0.75 + 0.25 * (normal.y + even)) + sunlight * shares.x * FACING(sun_axes[2].xyz);
#ifndef NO_LAMPS
    for (uint i = 0u; i < lamp_count; ++i) {
        vec3 toward = lamps[i].position - place;
        float spread = dot(toward, toward) + lamps[i].radius * lamps[i].radius + 1e-12;
        light += lamps[i].intensity.rgb * FACING(toward * inversesqrt(spread)) / (PI * spread);
    }
#endif
#undef FACING
    return light;
}

vec3 light_on(vec3 place, vec3 normal, float wrap) {
    return light_on(place, normal, wrap, vec2(sunlit_at(place, wrap), 1.0));
}
