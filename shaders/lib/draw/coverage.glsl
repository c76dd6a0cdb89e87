// The light that a sprite of any size gives to one pixel.
#include "lib/draw/footprint.glsl"

uniform sampler2DArray frames;

const float MOST_SHUTTER_SAMPLES = 12.0;

// The mean of (1 - r²)² along the sweep, in closed form. Lengths are in radii.
float swept_soft(vec2 offset, vec2 sweep) {
    float half_length = length(sweep);
    if (half_length < 0.02) {
        float inside = max(1.0 - dot(offset, offset), 0.0);
        return inside * inside;
    }
    float along = dot(offset, sweep) / half_length;
    float across = (offset.x * sweep.y - offset.y * sweep.x) / half_length;
    float chord = max(1.0 - across * across, 0.0); // Half of it, squared.
    vec2 ends = clamp(along + vec2(-half_length, half_length), -sqrt(chord), sqrt(chord));
    vec2 squares = ends * ends;
    vec2 integrals = ends * (chord * chord + squares * (squares / 5.0 - chord * 2.0 / 3.0));
    return (integrals.y - integrals.x) / (2.0 * half_length);
}

vec3 still_quad(vec2 offset, float radius) {
    vec2 overlap = clamp(radius + 0.5 - abs(offset), 0.0, 1.0);
    vec3 color = vec3(1.0);
    if (TEXTURED) {
        vec2 size = vec2(textureSize(frames, 0).xy);
        float level = log2(max(size.x, size.y) / (2.0 * radius));
        color = textureLod(frames, vec3(0.5 + offset * vec2(0.5, -0.5) / radius, 0.0), level).rgb;
    }
    return color * overlap.x * overlap.y;
}

// Samples only the part of the shutter during which the quad covers the pixel. The samples shift
// from pixel to pixel, which trades ghost images for fine grain and leaves the sum unbiased.
vec3 swept_quad(vec2 offset, Sprite sprite, vec2 pixel) {
    offset = along_sprite(sprite, offset);
    vec2 sweep = along_sprite(sprite, sprite.sweep);
    sweep = mix(sweep, vec2(1e-6), lessThan(abs(sweep), vec2(1e-6)));
    vec2 middle = offset / sweep;
    vec2 margin = (sprite.radius + 0.5) / abs(sweep);
    float enters = max(max(middle.x - margin.x, middle.y - margin.y), -1.0);
    float leaves = min(min(middle.x + margin.x, middle.y + margin.y), 1.0);
    float open = max(leaves - enters, 0.0);

    float samples = clamp(ceil(2.0 * open * length(sweep)), 1.0, MOST_SHUTTER_SAMPLES);
    float shift = fract(dot(pixel, vec2(0.7548777, 0.5698403)));
    vec3 sum = vec3(0.0);
    for (float i = 0.0; i < samples; ++i) {
        sum += still_quad(offset - sweep * (enters + open * (i + shift) / samples), sprite.radius);
    }
    return sum * 0.5 * open / samples;
}

// `pixel` is its centre.
vec3 light_at(Sprite sprite, Footprint f, vec2 pixel) {
    vec2 offset = pixel - sprite.centre;
    float largeness = smoothstep(SMALL_RADIUS, LARGE_RADIUS, sprite.radius);
    vec3 light = vec3(0.0);
    if (largeness < 1.0) {
        light += (1.0 - largeness) * f.light * pixel_share(f, swap_if(f.steep, offset));
    }
    if (largeness > 0.0) {
        vec3 coverage = SQUARE || TEXTURED
                            ? swept_quad(offset, sprite, pixel)
                            : vec3(swept_soft(offset / sprite.radius, sprite.sweep / sprite.radius));
        light += largeness * sprite.light * coverage;
    }
    return light;
}
