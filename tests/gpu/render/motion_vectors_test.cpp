#include "support/images.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numbers>

namespace mote::test {
namespace {

/// Returns the motion vector at a pixel's centre after one second, in pixels per second.
glm::dvec3 motion_at(int x, int y, const std::string& emitter) {
    const Image sums = Scene{emitter, pixel_per_metre_camera}.play_to(1).render_hdr(
        test_image_size, {.draws_scene = false,
                          .auxiliary_pass = AuxiliaryPass::MotionVectors,
                          .clear_color = glm::vec4{0}});
    const glm::vec3 sum = pixel(sums, x, y);
    return {sum.x / sum.z, sum.y / sum.z, 0};
}

/// The size is 20 m after a second, and grows by 10 m/s.
constexpr std::string_view growth =
    R"({"type": "size_over_life", "scale": {"expression": "1 + age"}})";

TEST(MotionVectors, OfASpriteOrAMeshHaveItsVelocityGrowthAndSpin) {
    const glm::dvec3 offset{4.5, -2.5, 0};
    const glm::dvec3 spin{0, 0, std::numbers::pi / 2};
    const glm::dvec3 expected = glm::dvec3{3, 1, 0} + offset / 2.0 + glm::cross(spin, offset);
    for (const auto& [rotation, renderer] :
         {std::pair{R"({"type": "spin", "rate": 90})",
                    R"({"type": "billboard", "motion_blur": 0})"},
          {R"({"type": "tumble", "rate": [0, 0, 90]})",
           R"({"type": "mesh", "mesh": "builtin:cube"})"}}) {
        const std::string emitter = single_particle(fmt::format("{}, {}", growth, rotation),
                                                    R"("size": 10, "velocity": [3, 1, 0])",
                                                    fmt::format(R"("renderers": [{}])", renderer));
        EXPECT_LT(distance_between(motion_at(7, -2, emitter), expected), 0.05) << renderer;
    }
}

TEST(MotionVectors, FollowAScrollingTexture) {
    const std::string sprite =
        square_billboard("0", "[1, 1, 1, 1]",
                         R"("texture": "builtin:noise", "scroll": [0.5, 0.25], "blend": "alpha")");
    EXPECT_LT(distance_between(motion_at(3, 3, sprite), {10, -5, 0}), 0.05);
}

TEST(MotionVectors, OfARibbonHaveItsVelocityAndItsWidening) {
    const std::string ribbon = fmt::format(
        R"({{"spawn": [{{"type": "burst", "count": 2}}], "shape": {{"type": "grid", "size": [40, 0, 0], "cells": [2, 1, 1]}},
        "initial": {{"lifetime": 9, "size": 10, "velocity": [0, 2, 0]}}, "modules": [{}], "renderers": [{{"type": "ribbon"}}]}})",
        growth);
    EXPECT_LT(distance_between(motion_at(0, 6, ribbon), {0, 2 + 4.5 / 2, 0}), 0.05);
    EXPECT_LT(distance_between(motion_at(0, -5, ribbon), {0, 2 - 6.5 / 2, 0}), 0.05);
}

TEST(MotionVectors, OfATexturedTrailAreItsParticlesVelocity) {
    // The trail's points are a third of a pixel apart.
    const std::string trail = single_particle(
        "", R"("size": 8, "velocity": [20, 0, 0])",
        R"("renderers": [{"type": "trail", "texture": "builtin:checks", "duration": 0.8, "width": 1}])");
    for (const int x : {6, 11, 12, 17}) {
        EXPECT_LT(distance_between(motion_at(x, 1, trail), {20, 0, 0}), 0.1) << x;
    }
}

TEST(MotionVectors, OfAStrandFollowItsSway) {
    // The part that has flown for s seconds is at x = s² × time, and y = 20 s.
    const std::string strand =
        R"x({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 1, "size": 6, "speed": 20},
        "modules": [{"type": "gravity", "acceleration": {"expression": "[2 * time, 0, 0]"}}],
        "renderers": [{"type": "strand", "taper": 0, "segments": 16}]})x";
    EXPECT_NEAR(motion_at(0, 15, strand).x, 0.775 * 0.775, 0.03);
}

} // namespace
} // namespace mote::test
