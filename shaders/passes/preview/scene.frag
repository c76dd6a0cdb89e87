// Draws the preview scene: the sky or the backdrop, the floor, the grid and a human figure for scale.
#include "lib/render/lighting.glsl"
#include "lib/render/preview_floor.glsl"
#include "lib/render/view.glsl"

uniform float grid_radius; // The grid fades out at about this distance from the origin.
uniform float grid_strength;
uniform vec3 figure_position;

out vec4 color;

const vec3 LINE = vec3(0.016, 0.019, 0.027);
const vec3 X_AXIS = vec3(0.030, 0.002, 0.002);
const vec3 Z_AXIS = vec3(0.000, 0.008, 0.040);
const vec3 FIGURE_ALBEDO = vec3(0.3);

// Returns the coverage of lines one pixel wide, which fade out before they get dense enough to alias.
float lines(vec2 ground, vec2 pixel, float spacing) {
    vec2 to_line = abs(fract(ground / spacing + 0.5) - 0.5) * spacing;
    vec2 line = max(1.0 - to_line / pixel, 0.0) * (1.0 - smoothstep(0.03, 0.3, pixel / spacing));
    return max(line.x, line.y);
}

// Keeps in `nearest` the offset from the nearest capsule's axis, and in w the distance from its surface.
void union_capsule(inout vec4 nearest, vec3 at, vec2 from, vec2 to, float radius) {
    vec3 bone = vec3(to - from, 0.0);
    at.xy -= from;
    at -= bone * clamp(dot(at, bone) / dot(bone, bone), 0.0, 1.0);
    nearest = length(at) - radius < nearest.w ? vec4(at, length(at) - radius) : nearest;
}

// The distance field of a person 1.8 m tall.
vec4 figure(vec3 at) {
    at -= figure_position;
    float side = at.x < 0.0 ? -1.0 : 1.0;
    at.x *= side;
    vec4 nearest = vec4(1e9);
    union_capsule(nearest, at, vec2(0.0, 1.65), vec2(0.0, 1.7), 0.1);
    union_capsule(nearest, at, vec2(0.04, 1.0), vec2(0.06, 1.38), 0.13);
    union_capsule(nearest, at, vec2(0.2, 1.42), vec2(0.29, 0.85), 0.05);
    union_capsule(nearest, at, vec2(0.09, 0.92), vec2(0.13, 0.06), 0.072);
    return vec4(nearest.x * side, nearest.yzw);
}

// Sphere-traces the figure along a unit direction.
float distance_to_figure(vec3 origin, vec3 direction) {
    vec3 to_centre = figure_position + 0.9 * UP - origin;
    float closest = dot(to_centre, direction);
    float end = dot(to_centre, to_centre) - closest * closest < 1.0 ? closest + 1.0 : -1.0;
    float ray_distance = max(closest - 1.0, 0.0);
    float gap = 1.0;
    for (int i = 0; i < 32 && ray_distance < end && gap > 0.002; ++i) {
        gap = figure(origin + direction * ray_distance).w;
        ray_distance += gap;
    }
    return gap <= 0.002 ? ray_distance : MAX_VIEW_DEPTH;
}

#ifdef BACKDROP
uniform sampler2DArray backdrop;
uniform float exposure;
uniform uint mapping;

// Undoes passes/post/tone_map.frag, so that a screenshot looks as it did. White stays a little under, or it would bloom.
vec3 before_tone_mapping(vec3 shown) {
    vec3 c = min(shown, 0.97);
    vec3 film = mapping == 1u ? (c + sqrt(c * c + 1.25 * c)) / 2.5 : c;
    return (mapping <= 1u ? -log(1.0 - film) : mapping == 2u ? c / (1.0 - max(c.r, max(c.g, c.b))) : shown) / exposure;
}

// The picture covers the view, and keeps its proportions.
vec3 backdrop_radiance() {
    vec2 size = vec2(textureSize(backdrop, 0).xy);
    vec2 scales = screen_size / size;
    vec2 offset = (gl_FragCoord.xy - 0.5 * screen_size) / (size * max(scales.x, scales.y));
    return before_tone_mapping(texture(backdrop, vec3(0.5 + offset.x, 0.5 - offset.y, 0.0)).rgb);
}
#endif

void main() {
    use_lighting_of(0u);
    Ray ray = ray_through(gl_FragCoord.xy);
    vec3 direction = normalize(ray.direction);
    float ray_distance = -ray.origin.y / direction.y;
    vec3 ground = ray.origin + direction * ray_distance;
    vec2 pixel = max(fwidth(ground.xz), 1e-9);

    vec3 radiance = sky_radiance(direction);
    float opaque_distance = MAX_VIEW_DEPTH;
    if (ray_distance > 0.0 && ray_distance < MAX_VIEW_DEPTH) {
        float nearness = exp(-dot(ground.xz, ground.xz) / (grid_radius * grid_radius));
        float line = max(0.5 * lines(ground.xz, pixel, 1.0), lines(ground.xz, pixel, 10.0)) * grid_strength * nearness;
#ifdef FLOOR
        if (ray.origin.y > 0.0) {
            vec3 incident = incident_light(ground, UP, 0.0);
#ifdef FIGURE
            incident = distance_to_figure(ground, sun_axes[2].xyz) < MAX_VIEW_DEPTH
                           ? max(incident - sunlight * max(sun_axes[2].y, 0.0), ambient)
                           : incident;
#endif
            radiance =
                mix(horizon, FLOOR_ALBEDO * (1.0 + 0.8 * line) * incident, exp(-ray_distance / (25.0 * grid_radius)));
            opaque_distance = ray_distance;
        }
#else
        vec2 axes = max(1.0 - abs(ground.xz) / pixel, 0.0) * grid_strength * nearness;
        radiance += LINE * line + X_AXIS * axes.y + Z_AXIS * axes.x - 0.3 * radiance * line;
#endif
    }
#ifdef BACKDROP
    radiance = backdrop_radiance();
#endif
#ifdef FIGURE
    float to_figure = distance_to_figure(ray.origin, direction);
    if (to_figure < opaque_distance) {
        opaque_distance = to_figure;
        vec3 position = ray.origin + direction * opaque_distance;
        radiance = FIGURE_ALBEDO * incident_light(position, normalize(figure(position).xyz), 0.0);
    }
#endif
    color = vec4(radiance, 1.0);
    gl_FragDepth = 
        encode_depth(opaque_distance / (opaque_distance < MAX_VIEW_DEPTH ? length(ray.direction) : 1.0), is_orthographic());
}
