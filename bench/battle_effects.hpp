// The effects of the battle scene, which is a typical game's frame.
#pragma once

#include "effect/io/effect_file.hpp"

#include <fmt/format.h>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/color_space.hpp>

namespace mote::bench {

/// Each kind is two emitters, with a colour and a number of particles to fill in.
inline constexpr std::array<std::string_view, 5> battle_kinds{
    // An impact: sparks, and a puff of smoke.
    R"({{"spawn": [{{"type": "burst", "count": {1}}}], "modules": [{{"type": "gravity"}}, {{"type": "plane_collider"}}],
         "initial": {{"lifetime": {{"min": 0.4, "max": 1}}, "speed": {{"min": 2, "max": 5}}, "spread": 60, "size": 0.06, "color": [{0}, 1]}},
         "renderers": [{{"type": "billboard", "motion_blur": 2}}]}},
       {{"spawn": [{{"type": "burst", "count": 6}}], "modules": [{{"type": "drag"}}, {{"type": "color_over_life"}}],
         "initial": {{"lifetime": 1.2, "speed": 1, "spread": 70, "size": 0.7, "color": [0.2, 0.2, 0.2, 0.8]}},
         "renderers": [{{"type": "billboard", "blend": "alpha", "texture": "builtin:smoke", "softness": 0.3}}]}})",
    // A fire: flames, and lit smoke.
    R"({{"spawn": [{{"type": "rate", "rate": {1}}}], "shape": {{"type": "disc", "radius": 0.15}}, "modules": [{{"type": "color_over_life"}}],
         "initial": {{"lifetime": 0.4, "speed": 1.5, "spread": 10, "size": 0.4, "color": [{0}, 0.15]}},
         "renderers": [{{"type": "billboard", "texture": "builtin:flame"}}]}},
       {{"spawn": [{{"type": "rate", "rate": 8}}], "position": [0, 0.5, 0], "modules": [{{"type": "wind"}}, {{"type": "color_over_life"}}],
         "initial": {{"lifetime": 1, "speed": 1.5, "spread": 10, "size": 0.5, "color": [0.4, 0.4, 0.4, 0.6]}},
         "renderers": [{{"type": "billboard", "blend": "alpha", "texture": "builtin:smoke", "lit": 1}}]}})",
    // A spell: rising stars, and a ring.
    R"({{"spawn": [{{"type": "rate", "rate": {1}}}], "shape": {{"type": "ring", "radius": 0.5}}, "modules": [{{"type": "vortex"}}, {{"type": "size_over_life"}}],
         "initial": {{"lifetime": 0.6, "velocity": [0, 2, 0], "size": 0.2, "color": [{0}, 1]}},
         "renderers": [{{"type": "billboard", "texture": "builtin:star"}}]}},
       {{"spawn": [{{"type": "rate", "rate": 3}}], "modules": [{{"type": "color_over_life"}}],
         "initial": {{"lifetime": 0.7, "size": 1.2, "color": [{0}, 0.3]}},
         "renderers": [{{"type": "billboard", "texture": "builtin:ring"}}]}})",
    // A blast: solid debris, and a flash.
    R"({{"spawn": [{{"type": "burst", "count": 12}}], "modules": [{{"type": "gravity"}}, {{"type": "plane_collider"}}],
         "initial": {{"lifetime": 1.2, "speed": 4, "spread": 50, "size": 0.15, "color": [0.5, 0.4, 0.3, 1]}},
         "renderers": [{{"type": "mesh", "mesh": "builtin:shard"}}]}},
       {{"spawn": [{{"type": "burst", "count": {1}}}], "modules": [{{"type": "drag", "coefficient": 6}}, {{"type": "color_over_life"}}],
         "initial": {{"lifetime": 0.4, "speed": 4, "spread": 90, "size": 0.3, "color": [{0}, 0.3]}},
         "renderers": [{{"type": "billboard"}}]}})",
    // A rocket: a head, which leaves sparks.
    R"({{"spawn": [{{"type": "burst", "count": 1}}], "modules": [{{"type": "gravity"}}],
         "initial": {{"lifetime": 1, "speed": 7, "spread": 40, "size": 0.4, "color": [{0}, 1]}}, "renderers": [{{"type": "billboard"}}],
         "children": [{{"spawn": [{{"type": "rate", "rate": {1}}}], "modules": [{{"type": "size_over_life"}}],
           "initial": {{"lifetime": 0.5, "speed": 0.4, "spread": 180, "size": 0.1, "color": [{0}, 1]}}, "renderers": [{{"type": "billboard"}}]}}]}})"};

inline constexpr std::size_t battle_effect_count = 30;

inline Effect battle_effect(std::size_t index) {
    const glm::vec3 color = 3.0F * glm::rgbColor(glm::vec3{index * 47 % 360, 0.8, 1});
    return parse_effect(
               fmt::format(
                   R"({{"format": "mote", "version": 2, "name": "effect {}", "loop": false, "duration": 1, "emitters": [{}]}})",
                   index,
                   fmt::format(fmt::runtime(battle_kinds.at(index % battle_kinds.size())),
                               fmt::format("{}, {}, {}", color.r, color.g, color.b),
                               40 + 2 * index)))
        .value();
}

} // namespace mote::bench
