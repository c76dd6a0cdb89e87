#include "generate_assets/encoders.hpp"
#include "generate_assets/generators.hpp"
#include "generate_assets/rasterize.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace mote {
namespace {

// Each of these returns the alpha of a white sprite at a point of the square from -1 to 1, with y
// downward.

float fade_to_edge(float radius) {
    const float inside = std::max(1 - radius * radius, 0.0F);
    return inside * inside;
}

float glow(glm::vec2 at) {
    return fade_to_edge(glm::length(at)) / (1 + 28 * glm::dot(at, at));
}

float ring(glm::vec2 at) {
    return fade_to_edge((glm::length(at) - 0.8F) / 0.18F);
}

float star(glm::vec2 at) {
    const auto ray = [](float along, float across) {
        const float left = std::max(1 - std::abs(along), 0.0F);
        return left * left * std::exp(-std::abs(across) * 45);
    };
    return std::min(ray(at.x, at.y) + ray(at.y, at.x) + glow(at * 1.8F), 1.0F);
}

/// A hot head at the top, and a tail that thins away.
float spark(glm::vec2 at) {
    const float along = at.y < -0.6F ? (at.y + 0.6F) / 0.4F : (at.y + 0.6F) / 1.6F;
    return fade_to_edge(along) * fade_to_edge(at.x / (0.3F - 0.2F * std::abs(along)));
}

template <float (*Opacity)(glm::vec2)>
Frames still() {
    return {rasterize(256, Opacity)};
}

/// Rolling ground from 0 to 1, for a height collider.
Frames hills() {
    return {rasterize(256, [](glm::vec2 at) {
        const float level =
            srgb_to_linear(0.5F + 0.3F * std::sin(5 * at.x + 1) * std::cos(4 * at.y) +
                           0.2F * std::sin(9 * at.y + 7 * at.x * at.x));
        // Heights are read from the premultiplied colour, and 16 bits of linear alpha alone would
        // terrace the valleys. Rounding alpha up lets the PNG's colour carry the remainder.
        return glm::vec4{glm::vec3{level}, std::ceil(level * max_png_sample) / max_png_sample};
    })};
}

/// The noise tiles.
Frames noise() {
    Octaves octaves{glm::vec3{4}, 5};
    return {rasterize(256, [&](glm::vec2 at) {
        return std::clamp(0.5F + 0.62F * octaves({2.0F * (at + 1.0F), 0.4F}), 0.01F, 1.0F);
    })};
}

/// A flag with an aspect ratio of 3 to 2: a sun of motes over a band.
Frames banner() {
    return {rasterize(512, [](glm::vec2 at) {
        const auto within = [](float beyond) { return glm::smoothstep(0.006F, -0.006F, beyond); };
        const glm::vec2 round{1.5F * (at.x + 0.25F), at.y + 0.14F};
        constexpr float ray = glm::pi<float>() / 6;
        const float angle = ray * std::round(std::atan2(round.y, round.x) / ray);
        const glm::vec2 mote = 0.54F * glm::vec2{std::cos(angle), std::sin(angle)};
        glm::vec3 color =
            glm::mix(glm::vec3{0.012, 0.04, 0.24}, glm::vec3{0.8F}, within(0.6F - at.y));
        color = glm::mix(color, glm::vec3{0.6, 0.03, 0.02}, within(0.74F - at.y));
        const float sun = std::min(glm::length(round) - 0.34F, glm::distance(round, mote) - 0.07F);
        return glm::vec4{glm::mix(color, glm::vec3{0.9, 0.5, 0.04}, within(sun)), 1};
    })};
}

/// White petals around a yellow centre.
Frames flower() {
    return {rasterize(128, [](glm::vec2 at) {
        const float radius = glm::length(at);
        const float petal = std::abs(std::cos(3.5F * std::atan2(at.y, at.x)));
        const glm::vec3 color = glm::mix(glm::vec3{1, 0.55, 0.03}, glm::vec3{0.6F + 0.4F * petal},
                                         glm::smoothstep(0.24F, 0.3F, radius));
        return glm::vec4{color, 1} *
               glm::smoothstep(0.03F, -0.03F, radius - 0.5F - 0.46F * std::sqrt(petal));
    })};
}

/// One tile of a grey gingham.
Frames checks() {
    return {rasterize(64, [](glm::vec2 at) {
        const glm::vec2 dyed = glm::smoothstep(0.53F, 0.47F, glm::abs(at));
        return glm::vec4{glm::vec3{1 - 0.45F * (dyed.x + dyed.y)}, 1};
    })};
}

// Each of these returns a pixel of a flipbook that loops as `time` goes from 0 to 1.

/// A puff of billows, darker in the creases between them.
struct Smoke {
    Octaves octaves{{64, 64, 2}, 4};

    glm::vec4 operator()(glm::vec2 at, float time) {
        const float billows = octaves({1.3F * at + 8.3F, 2 * time},
                                      [](float one) { return std::sqrt(one * one + 0.002F); });
        const float radius = glm::length(at);
        const float alpha = glm::smoothstep(0.0F, 0.62F, 0.66F - radius + 0.55F * billows) *
                            glm::smoothstep(1.0F, 0.72F, radius);
        return glm::vec4{glm::vec3{std::min(0.42F + 0.85F * billows, 1.0F)}, 1} * alpha;
    }
};

/// Tongues that rise from a round base and tear off.
struct Flame {
    Octaves sways{{64, 3, 1}, 2};
    Octaves licks{{64, 3, 1}, 3};

    glm::vec4 operator()(glm::vec2 at, float time) {
        const float height = 0.5F - 0.5F * at.y;
        const glm::vec3 rising{1.9F * at.x + 8, 0.95F * at.y + 3 * time + 8, time};
        const float sway = sways(rising + 0.37F);
        const float across = (at.x + 0.45F * height * sway) / (0.7F - 0.55F * height);
        const float lick = licks({rising.x + 0.8F * sway * height, rising.y, rising.z});
        // In the top quarter a tongue narrows and burns out, so that it ends within the frame.
        const float spent = std::max(4 * height - 3, 0.0F);
        const float fuel = 1 - across * across - 1.05F * height + (0.2F + 1.1F * height) * lick -
                           spent * spent * spent * (2 + 5 * across * across);
        const float base = glm::smoothstep(0.0F, 0.3F, height - 0.16F * across * across);
        const float edge = glm::smoothstep(1.0F, 0.8F, std::abs(at.x));
        return glm::vec4{(0.3F * glm::smoothstep(0.0F, 0.12F, fuel) +
                          0.7F * glm::smoothstep(0.1F, 0.85F, fuel)) *
                         base * edge};
    }
};

template <class Pixel>
Frames flipbook() {
    constexpr int count = 32;
    Pixel pixel;
    Frames frames;
    for (int frame = 0; frame < count; ++frame) {
        frames.push_back(rasterize(
            112, [&](glm::vec2 at) { return pixel(at, static_cast<float>(frame) / count); }));
    }
    return frames;
}

} // namespace

ByName<Frames> generate_textures() {
    return {{"banner", banner()},      {"checks", checks()},    {"flame", flipbook<Flame>()},
            {"flower", flower()},      {"glow", still<glow>()}, {"hills", hills()},
            {"noise", noise()},        {"ring", still<ring>()}, {"smoke", flipbook<Smoke>()},
            {"spark", still<spark>()}, {"star", still<star>()}};
}

} // namespace mote
