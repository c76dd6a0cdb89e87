// The sky, floor, grid and figure that effects are judged against.
#include "lib/draw/lighting.glsl"
#include "lib/draw/view.glsl"

uniform float grid_reach; // The grid fades out over about this far from the origin.
uniform float grid_strength;
uniform vec3 figure_place;

out vec4 color;

const vec3 LINE = vec3(0.016, 0.019, 0.027);
const vec3 X_AXIS = vec3(0.030, 0.002, 0.002);
const vec3 Z_AXIS = vec3(0.000, 0.008, 0.040);
const vec3 FLOOR_ALBEDO = vec3(0.15, 0.145, 0.135);
const vec3 FIGURE_ALBEDO = vec3(0.3);

// Lines one pixel wide, which fade before they crowd together.
float lines(vec2 ground, vec2 pixel, float spacing) {
    vec2 away = abs(fract(ground / spacing + 0.5) - 0.5) * spacing;
    vec2 line = max(1.0 - away / pixel, 0.0) * (1.0 - smoothstep(0.03, 0.3, pixel / spacing));
    return max(line.x, line.y);
}

// Keeps in `nearest` the way from the nearer of it and a limb's bone, and the distance from its skin.
void limb(inout vec4 nearest, vec3 at, vec2 from, vec2 to, float radius) {
    vec3 bone = vec3(to - from, 0.0);
    at.xy -= from;
    at -= bone * clamp(dot(at, bone) / dot(bone, bone), 0.0, 1.0);
    nearest = length(at) - radius < nearest.w ? vec4(at, length(at) - radius) : nearest;
}

// A person 1.8 m tall.
vec4 figure(vec3 at) {
    at -= figure_place;
    float side = at.x < 0.0 ? -1.0 : 1.0;
    at.x *= side;
    vec4 nearest = vec4(1e9);
    limb(nearest, at, vec2(0.0, 1.65), vec2(0.0, 1.7), 0.1);
    limb(nearest, at, vec2(0.04, 1.0), vec2(0.06, 1.38), 0.13);
    limb(nearest, at, vec2(0.2, 1.42), vec2(0.29, 0.85), 0.05);
    limb(nearest, at, vec2(0.09, 0.92), vec2(0.13, 0.06), 0.072);
    return vec4(nearest.x * side, nearest.yzw);
}

// How far along a unit ray it meets the figure.
float reach_to_figure(vec3 origin, vec3 way) {
    vec3 toward = figure_place + 0.9 * UP - origin;
    float closest = dot(toward, way);
    float end = dot(toward, toward) - closest * closest < 1.0 ? closest + 1.0 : -1.0;
    float reach = max(closest - 1.0, 0.0);
    float gap = 1.0;
    for (int i = 0; i < 32 && reach < end && gap > 0.002; ++i) {
        gap = figure(origin + way * reach).w;
        reach += gap;
    }
    return gap <= 0.002 ? reach : FURTHEST;
}

void main() {
    Ray ray = ray_through(gl_FragCoord.xy);
    vec3 way = normalize(ray.way);
    float reach = -ray.origin.y / way.y;
    vec3 ground = ray.origin + way * reach;
    vec2 pixel = max(fwidth(ground.xz), 1e-9);

    vec3 light = sky_toward(way);
    float solid = FURTHEST;
    if (reach > 0.0 && reach < FURTHEST) {
        float nearness = exp(-dot(ground.xz, ground.xz) / (grid_reach * grid_reach));
        float line = max(0.5 * lines(ground.xz, pixel, 1.0), lines(ground.xz, pixel, 10.0)) * grid_strength * nearness;
#ifdef FLOOR
        if (ray.origin.y > 0.0) {
            vec3 falling = light_on(ground, UP, 0.0);
#ifdef FIGURE
            falling = reach_to_figure(ground, sun_axes[2].xyz) < FURTHEST ? max(falling - sunlight * max(sun_axes[2].y, 0.0), ambient) : falling;
#endif
            light = mix(horizon, FLOOR_ALBEDO * (1.0 + 0.8 * line) * falling, exp(-reach / (25.0 * grid_reach)));
            solid = reach;
        }
#else
        vec2 axes = max(1.0 - abs(ground.xz) / pixel, 0.0) * grid_strength * nearness;
        light += LINE * line + X_AXIS * axes.y + Z_AXIS * axes.x - 0.3 * light * line;
#endif
    }
#ifdef FIGURE
    float to_figure = reach_to_figure(ray.origin, way);
    if (to_figure < solid) {
        solid = to_figure;
        vec3 place = ray.origin + way * solid;
        light = FIGURE_ALBEDO * light_on(place, normalize(figure(place).xyz), 0.0);
    }
#endif
    color = vec4(light, 1.0);
    gl_FragDepth = solid < FURTHEST ? solid / length(ray.way) / FURTHEST : 1.0;
}
