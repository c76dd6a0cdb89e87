// Culls each particle, then either adds its light to the pixel sums or marks it for the geometry
// shader. One work group a live page. SPLAT_NONE or SPLAT_ANY_SIZE overrides the choice by size.
#include "lib/draw/coverage.glsl"
#include "lib/draw/marks.glsl"
#include "lib/draw/project.glsl"
#include "lib/draw/splat_sums.glsl"
#include "lib/pool/lists.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) buffer Sums {
    uint sums[];
};

layout(std430) writeonly buffer Marks {
    uint marks[];
};

layout(std430) writeonly buffer PageTotals {
    uint page_totals[];
};

shared uint page_marks[MARK_WORDS];

bool on_screen(Footprint f) {
    vec2 half_screen = 0.5 * swap_if(f.steep, screen_size);
    vec2 bounds = vec2(f.extent.x, f.extent.y + abs(f.slope) * f.extent.x);
    return all(lessThan(abs(f.centre - half_screen), half_screen + bounds));
}

bool worth_splatting(Sprite sprite, Footprint f) {
    float pixels = 4.0 * f.extent.x * f.extent.y;
    bool fits_a_sum = all(lessThan(sprite.light, vec3(16384.0)));
#if defined(SPLAT_NONE)
    return false;
#elif defined(SPLAT_ANY_SIZE)
    // Still bounded: drivers cut long loops short.
    return fits_a_sum && pixels * (SQUARE || TEXTURED ? MOST_SHUTTER_SAMPLES : 1.0) <= 8192.0;
#else
    return fits_a_sum && sprite.radius <= SMALL_RADIUS && pixels <= 96.0;
#endif
}

// A splat is so small that its centre can speak for all of it.
bool is_hidden(Sprite sprite) {
#ifdef OCCLUDED
    return sprite.depth > solid_depth(sprite.centre);
#else
    return false;
#endif
}

// The centres of the first and last pixel that a column lights.
vec2 rows_of(Footprint f, float column) {
    float middle = f.centre.y + f.slope * (column - f.centre.x);
    return floor(middle + (f.extent.y - 0.5) * vec2(-1.0, 1.0)) + 0.5;
}

void splat(Sprite sprite, Footprint f, uint birth) {
#ifdef ONE_HUE
    f.light = vec3(dot(f.light, hue) / dot(hue, hue));
#endif
    vec2 columns = floor(f.centre.x + (f.extent.x - 0.5) * vec2(-1.0, 1.0)) + 0.5;
    vec2 rows = rows_of(f, columns.x);
    vec2 at = vec2(columns.x, rows.x);
    // Each pixel hands what it rounds off to the next, and the start is dithered, so that light
    // fainter than a unit is not lost.
    vec3 owed = vec3(float(int(birth * 2654435769u >> 8u)) / 16777216.0);

    // A sum that wraps is pinned to the top. Whatever adds to it later wraps it and pins it again,
    // so the result is the same in any order. The rare pinning stays outside the hot loop.
    while (at.x <= columns.y) {
        bvec3 wrapped = bvec3(false);
        uint word = 0u;
        do {
            vec2 pixel = swap_if(f.steep, at);
#ifdef SPLAT_ANY_SIZE
            owed += SPLAT_UNITS * light_at(sprite, f, pixel);
#else
            owed += SPLAT_UNITS * f.light * pixel_share(f, at - f.centre);
#endif
            uvec3 units = uvec3(ivec3(owed));
            owed = fract(owed);
            if (all(greaterThan(pixel, vec2(0.0))) && all(lessThan(pixel, screen_size))) {
                word = uint(int(pixel.y) * int(screen_size.x) + int(pixel.x));
#ifdef ONE_HUE
                wrapped.r = atomicAdd(sums[word], units.r) + units.r < units.r;
#else
                word *= 3u;
                uvec3 before = uvec3(atomicAdd(sums[word], units.r), atomicAdd(sums[word + 1u], units.g),
                                     atomicAdd(sums[word + 2u], units.b));
                wrapped = lessThan(before + units, before);
#endif
            }
            if (++at.y > rows.y) {
                rows = rows_of(f, ++at.x);
                at.y = rows.x;
            }
        } while (at.x <= columns.y && !any(wrapped));

        for (int channels = int(wrapped.r) + 2 * int(wrapped.g) + 4 * int(wrapped.b); channels != 0;
             channels &= channels - 1) {
            atomicMax(sums[word + uint(findLSB(channels))], 0xFFFFFFFFu);
        }
    }
}

void main() {
    uint thread = gl_LocalInvocationIndex;
    uint position = LIST_POSITION;
    LivePage page = live_page(live_list, position);
    Instance instance = load_instance(page.instance);
    if (thread < MARK_WORDS) {
        page_marks[thread] = 0u;
    }
    barrier();

    uint first_bit = thread * SLOTS_PER_THREAD;
    uint marked = 0u;
    for (uint i = 0u; i < SLOTS_PER_THREAD; ++i) {
        uint slot = slot_of_mark(first_bit + i);
        if (slot < page.filled && instance.share > 0.0) {
            Particle p = load_particle(page.page, slot, instance);
            Sprite sprite = project(show(p, instance));
            Footprint f = footprint_of(sprite);
            if (any(greaterThan(sprite.light, vec3(0.0))) && on_screen(f)) {
                if (!worth_splatting(sprite, f)) {
                    marked |= 1u << i;
                } else if (!is_hidden(sprite)) {
                    splat(sprite, f, p.birth);
                }
            }
        }
    }
    if (marked != 0u) {
        atomicOr(page_marks[first_bit / 32u], marked << first_bit % 32u);
    }
    barrier();

    if (thread == 0u && position < list_length(live_list)) {
        int total = 0;
        for (uint i = 0u; i < MARK_WORDS; ++i) {
            marks[position * MARK_WORDS + i] = page_marks[i];
            total += bitCount(page_marks[i]);
        }
        page_totals[position] = uint(total);
    }
}
