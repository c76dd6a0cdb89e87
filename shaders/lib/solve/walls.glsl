// A liquid counts the colliders within its reach as more liquid. Otherwise it would crowd against them.
#include "lib/solve/colliders.glsl"

// The share of the smoothing kernel about a place that lies within colliders, in w, and its gradient.
vec4 walls_about(vec3 place, Particle p) {
    vec3 gradient = vec3(0.0);
    float open = 1.0;
#if COLLIDER_COUNT > 0
    for (int ray = 0; ray < 6; ++ray) {
        vec3 way = vec3(equal(ivec3(ray / 2), ivec3(0, 1, 2))) * float(ray % 2 * 2 - 1);
        vec3 point, normal;
        if (contact_on_the_way(p, place, place + 1.75 * grid_reach * way, 0.0, 1e-3 * grid_reach, point, normal).collider >= 0) {
            // The rays that meet one plane share it between them.
            float weight = dot(normal, way) * dot(normal, way);
            float u = clamp(dot(place - point, normal) / grid_reach, 0.0, 1.0);
            float uu = u * u;
            float beyond = 0.5 - 315.0 / 256.0 * u * (1.0 + uu * (uu * (1.2 + uu * (uu / 9.0 - 4.0 / 7.0)) - 4.0 / 3.0));
            float slope = 315.0 / 256.0 * (1.0 - uu) * (1.0 - uu) * (1.0 - uu) * (1.0 - uu) / grid_reach;
            gradient -= normal * slope * weight;
            open *= 1.0 - beyond * weight;
        }
    }
#endif
    // Found by filling tanks: with less, the layers along a wall pack too closely.
    const float FIRMNESS = 1.12;
    return FIRMNESS * vec4(gradient, 1.0 - open);
}
