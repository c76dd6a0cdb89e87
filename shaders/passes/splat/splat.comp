// Culls each particle, then either adds its light to the pixel sums or marks it for the geometry
// shader. One work group takes PAGES live pages. SPLAT_NONE or SPLAT_ANY_SIZE overrides the choice by size.
// With CROWD, those that lie thick are only tapped.
#include "lib/draw/coverage.glsl"
#include "lib/draw/marks.glsl"
#include "lib/draw/project.glsl"
#include "lib/draw/splat_sums.glsl"
#include "lib/draw/thickness.glsl"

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

#ifdef CROWD
const uint PAGES = CROWD_PAGES;
#else
const uint PAGES = 1u;
#endif

shared uint page_marks[PAGES * MARK_WORDS];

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

float dither_of(uint birth) {
    return float(int(birth * 2654435769u >> 8u)) / 16777216.0;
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
    vec3 owed = vec3(dither_of(birth));

    // A sum that wraps is pinned to the top. Whatever adds to it later wraps it and pins it again,
    // so the result is the same in any order. The rare pinning stays outside the hot loop.
    do {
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
    } while (at.x <= columns.y);
}

// `slot` counts through the group's pages.
void draw_exactly(LivePage page, uint slot, Instance instance) {
    Particle p = load_particle(page.page, slot % PAGE_SIZE, instance);
    Sprite sprite = project(show(p, instance));
    Footprint f = footprint_of(sprite);
    if (any(greaterThan(sprite.light, vec3(0.0))) && on_screen(f)) {
        if (!worth_splatting(sprite, f)) {
            atomicOr(page_marks[slot / 32u], 1u << slot % 32u);
        } else if (!is_hidden(sprite)) {
            splat(sprite, f, p.birth);
        }
    }
}

#ifdef CROWD
layout(std430) buffer Taps {
    uint taps[];
};

uniform usamplerBuffer thickness;

// Those that are left are gathered, so that the threads that draw them have no idle ones between them. Their
// order depends on timing, and integer sums do not depend on that.
shared uint left_count;
shared uint left_slots[PAGES * PAGE_SIZE];

// Gives whether nothing more need be done for it.
bool tap(Particle p, Instance instance, float widest, float tap_units) {
    Sprite sprite = project(show(p, instance));
    Footprint f = footprint_of(sprite);
    float light = dot(f.light, vec3(1.0));
    float reach = length(sprite.sweep);
    vec2 margin = min(sprite.centre, screen_size - sprite.centre) - abs(sprite.sweep);
    if (!(light > 0.0 && light <= judged(thickness, tile_at(sprite.centre)) && variance_of(sprite) <= widest &&
          reach <= float(THICKNESS_TILE / 2u) && min(margin.x, margin.y) > 0.0)) {
        return light == 0.0 || min(margin.x, margin.y) < -2.0 * (reach + sprite.radius + 1.0);
    }

    // One for each column that it crosses, or a streak would break into beads.
    float columns = max(abs(sprite.sweep.x), abs(sprite.sweep.y));
    float count = max(round(2.0 * columns), 1.0);
#ifdef ONE_HUE
    f.light = vec3(dot(f.light, hue) / dot(hue, hue));
#endif
    uvec3 units = uvec3(ivec3(f.light * (is_hidden(sprite) ? 0.0 : tap_units / count) + dither_of(p.birth)));
    vec2 stride = sprite.sweep / max(columns, 0.5);
    vec2 at = sprite.centre - 0.5 * (count - 1.0) * stride;
    do {
        int word = CHANNELS * (int(at.y) * int(screen_size.x) + int(at.x));
        for (int channel = 0; channel < CHANNELS; ++channel) {
            atomicAdd(taps[word + channel], units[channel]);
        }
        at += stride;
    } while (--count > 0.0);
    return true;
}
#endif

void main() {
    const uint THREADS_A_PAGE = GROUP_SIZE / PAGES;
    uint nth_page = gl_LocalInvocationIndex / THREADS_A_PAGE;
    uint thread = gl_LocalInvocationIndex % THREADS_A_PAGE;
    uint position = LIST_POSITION * PAGES + nth_page;
    LivePage page = live_page(live_list, position);
    Instance instance = load_instance(page.instance);
    uint filled = instance.share > 0.0 ? page.filled : 0u;
    if (gl_LocalInvocationIndex < PAGES * MARK_WORDS) {
        page_marks[gl_LocalInvocationIndex] = 0u;
    }
#ifdef CROWD
    if (gl_LocalInvocationIndex == 0u) {
        left_count = 0u;
    }
    barrier();
    float widest = 6.0 * judged(thickness, MEAN_VARIANCE) + 0.02;
    float tap_units = judged(thickness, TAP_UNITS);
    uint left = 0u;
    for (uint slot = thread; slot < filled; slot += THREADS_A_PAGE) {
        left |= uint(!tap(load_particle(page.page, slot, instance), instance, widest, tap_units)) << slot / THREADS_A_PAGE;
    }
    for (uint end = atomicAdd(left_count, uint(bitCount(left))); left != 0u; left &= left - 1u) {
        left_slots[end++] = nth_page * PAGE_SIZE + uint(findLSB(left)) * THREADS_A_PAGE + thread;
    }
    barrier();
    uint n = gl_LocalInvocationIndex;
    uint count = left_count;
    do {
        if (n < count) {
            uint slot = left_slots[n];
            page = live_page(live_list, LIST_POSITION * PAGES + slot / PAGE_SIZE);
            draw_exactly(page, slot, load_instance(page.instance));
        }
    } while ((n += GROUP_SIZE) < count);
#else
    barrier();
    uint slot = thread;
    do {
        if (slot < filled) {
            draw_exactly(page, slot, instance);
        }
    } while ((slot += GROUP_SIZE) < filled);
#endif
    barrier();

    if (thread == 0u && position < list_length(live_list)) {
        int total = 0;
        for (uint i = 0u; i < MARK_WORDS; ++i) {
            uint word = page_marks[nth_page * MARK_WORDS + i];
            marks[position * MARK_WORDS + i] = word;
            total += bitCount(word);
        }
        page_totals[position] = uint(total);
    }
}
