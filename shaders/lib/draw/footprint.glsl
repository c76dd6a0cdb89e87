// How a sprite of a few pixels shares its light among them. Both drawing paths use this, so they
// give one picture.
//
// The streak is cut into columns across its longer axis. Each column takes its exact share of the
// light, and hands it to its pixels by exact shares too, so the total is right at any size, angle
// and length. The columns' offset and width match the mean and variance of the true streak.
#include "lib/draw/sprite.glsl"
#include "lib/stages/renderer.glsl"

#define SQUARE is_square(SETTINGS.surface)
#define TEXTURED SETTINGS.surface.has_texture

// Up to SMALL_RADIUS a sprite is its footprint, and from LARGE_RADIUS its true shape.
const float SMALL_RADIUS = 2.0;
const float LARGE_RADIUS = 4.0;

uniform vec3 texture_mean;

// In a frame whose x is the streak's longer axis.
struct Footprint {
    bool steep; // Whether that axis is the screen's y.
    vec2 centre;
    float sweep;
    float slope;
    vec2 reach;  // The profile's half-widths.
    vec2 extent; // Pixel centres further than this along x, or off the slope, get no light.
    vec3 light;  // In all.
};

vec2 swap_if(bool steep, vec2 v) {
    return steep ? v.yx : v;
}

Footprint footprint_of(Sprite sprite) {
    // The soft profile, (1 - r²)², stands in for a texture too. Its cross-section is taken as
    // (1 - x²)², narrowed to the same variance.
    float reach = max(sprite.radius * (SQUARE ? 1.0 : sqrt(7.0 / 8.0)), 0.01);
    float unit_variance = SQUARE ? 1.0 / 3.0 : 1.0 / 7.0;
    vec3 area = TEXTURED ? 4.0 * texture_mean : vec3(SQUARE ? 4.0 : PI / 3.0);

    Footprint f;
    f.steep = abs(sprite.sweep.y) > abs(sprite.sweep.x);
    f.centre = swap_if(f.steep, sprite.centre);
    vec2 sweep = swap_if(f.steep, sprite.sweep);
    f.sweep = abs(sweep.x);

    float still = unit_variance * reach * reach + 1.0 / 12.0;
    float moving = 3.0 * still + sweep.x * sweep.x;
    f.slope = sweep.x * sweep.y / moving;
    f.reach = vec2(reach, sqrt(reach * reach + sweep.y * sweep.y * still / (moving * unit_variance)));
    f.extent = f.reach + vec2(f.sweep, 0.0) + 0.5;
    if (sprite.radius > SMALL_RADIUS) {
        float edge = (sprite.radius + 0.5) * dot(abs(along_sprite(sprite, vec2(1.0, 0.0))), vec2(1.0));
        f.extent = max(f.extent, vec2(f.sweep + edge, abs(sweep.y - f.slope * sweep.x) + edge * (1.0 + abs(f.slope))));
    }
    f.light = sprite.light * area * sprite.radius * sprite.radius;
    return f;
}

// Of a still one along either axis, in square pixels.
float variance_of(Sprite sprite) {
    return sprite.radius * sprite.radius / (SQUARE ? 3.0 : 8.0);
}

// The share of a profile of half-width 1 that lies below each u.
vec2 share_below(vec2 u) {
    u = clamp(u, -1.0, 1.0);
    vec2 uu = u * u;
    return 0.5 + u * (SQUARE ? vec2(0.5) : (15.0 + uu * (3.0 * uu - 10.0)) / 16.0);
}

// The integral of share_below up to each u.
vec4 share_integral(vec4 u) {
    vec4 v = clamp(u, -1.0, 1.0);
    vec4 vv = v * v;
    vec4 even = SQUARE ? 0.25 + 0.25 * vv : (5.0 + vv * (15.0 + vv * (vv - 5.0))) / 32.0;
    return even + 0.5 * v + max(u - 1.0, 0.0);
}

// The share of the light that falls on the pixel whose centre is `offset` from the footprint's.
float pixel_share(Footprint f, vec2 offset) {
    const vec2 EDGES = vec2(-0.5, 0.5);
    // By symmetry, work on the side where the integrals are small and so precise.
    vec2 edges = (EDGES - abs(offset.x)) / f.reach.x;
    float sweep = f.sweep / f.reach.x;
    float column;
    if (sweep < 0.002) {
        column = dot(share_below(edges), vec2(-1.0, 1.0));
    } else {
        vec4 integrals = share_integral(vec4(edges + sweep, edges - sweep));
        column = dot(integrals, vec4(-1.0, 1.0, 1.0, -1.0)) / (2.0 * sweep);
    }
    vec2 below = share_below((offset.y - f.slope * offset.x + EDGES) / f.reach.y);
    return max(column * (below.y - below.x), 0.0);
}
