#include "support/crowds.hpp"
#include "support/pictures.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

constexpr std::string_view falls = R"({"type": "gravity"}, {"type": "drag", "coefficient": 4}, )";
constexpr std::string_view upright = R"("rotation": [90, 0, 0])";

std::string sheet(std::string_view pins, int side = 21) {
    return fmt::format(R"({{"type": "sheet", "points": [{0}, {0}], "pins": "{1}"}})", side, pins);
}

/// The greatest strain between neighbours of a square sheet 2 m wide.
double worst_strain(const Particles& points, std::size_t side) {
    double longest = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (const std::size_t other :
             {i % side + 1 < side ? i + 1 : i, i + side < points.size() ? i + side : i}) {
            longest = std::max(longest, apart(points[i].position, points[other].position));
        }
    }
    return longest * static_cast<double>(side - 1) / 2 - 1;
}

TEST(Springs, AMassHangsByItsWeightTimesTheComplianceAtAnySubstep) {
    for (const int substeps : {1, 4, 32}) {
        Scene scene{crowd(1, R"({"type": "rope", "to": [0, -1, 0], "points": 2})",
                          fmt::format(R"({}{{"type": "springs", "stretch": 0.01, "substeps": {}}})",
                                      falls, substeps),
                          R"("mass": 2)")};
        EXPECT_NEAR(scene.play_to(5).particles().at(1).position.y, -1 - 2 * 9.8 * 0.01, 0.002)
            << substeps;
    }
}

TEST(Springs, KeepTheCentreOfMass) {
    Scene scene{crowd(1, sheet("none", 8), R"({"type": "gravity"}, {"type": "springs"})",
                      R"("speed": 2, "spread": 180, "mass": {"min": 1, "max": 4})",
                      R"("position": [0, 2, 0])")};
    const Particles born = scene.play_to(1.0 / 60).particles();
    const double mass = 64 * mean_of(born, [](auto& p) { return p.mass; });
    const Particles later = scene.play_to(61.0 / 60).particles();
    EXPECT_LT(apart((momentum_of(later) - momentum_of(born)) / mass, {0, -9.8, 0}), 0.005);
    EXPECT_LT(worst_strain(later, 8), 0.01);
}

TEST(Springs, FallFreelyWhereASubstepsMoveIsBelowTheRounding) {
    Scene scene{crowd(1, R"({"type": "rope", "points": 2, "pins": "none"})",
                      R"({"type": "gravity"}, {"type": "springs"})", "",
                      R"("position": [0, 900, 0])")};
    EXPECT_NEAR(scene.play_to(61.0 / 60).particles().at(0).velocity.y, -9.8, 1e-3);
}

TEST(Cloth, StretchesUnderTwoPercentWhenStiffAsItSwingsAndHangs) {
    for (const char* pins : {"top", "top_corners"}) {
        Scene scene{crowd(1, sheet(pins, 32),
                          R"({"type": "gravity"}, {"type": "drag"}, {"type": "springs"})")};
        for (const double seconds : {0.5, 0.8, 1.5, 3.0}) {
            EXPECT_LT(worst_strain(scene.play_to(seconds).particles(), 32), 0.02)
                << pins << seconds;
        }
        EXPECT_LT(scene.particles().back().position.y, -1.8);
    }
}

TEST(Cloth, DrapesOverASphereAndComesToRestOnIt) {
    Scene scene{
        crowd(1, sheet("none"),
              R"({"type": "gravity"}, {"type": "drag", "coefficient": 2}, {"type": "springs"},
        {"type": "sphere_collider", "position": [0, -1, 0], "radius": 0.5, "friction": 0.6})",
              R"("velocity": [0, -6, 0])")};
    for (int step = 5; step <= 240; step += 5) {
        for (const ParticleRecord& point : scene.play_to(step / 60.0).particles()) {
            ASSERT_GT(apart(point.position, {0, -1, 0}), 0.5 - 1e-4) << step;
        }
    }
    EXPECT_LT(apart(scene.particles().at(220).position, {0, -0.5, 0}), 0.05);
    EXPECT_LT(scene.particles().front().position.y, -1.2);
    EXPECT_LT(fastest_of(scene.particles()), 0.15);
}

TEST(Cloth, PinsMoveWithTheEmitterAndLetGo) {
    Scene scene{crowd(
        1, sheet("corners", 5),
        std::string{falls} +
            R"({"type": "springs", "hold": {"expression": "time < 1.1 ? 1 : 0"}, "pin_offset": {"expression": "position * -0.1 * time"}})",
        "", R"("position": {"expression": "[time, 0, 0]"})")};
    EXPECT_LT(apart(scene.play_to(1).particles().front().position, {0.1, 0, -0.9}), 1e-4);
    EXPECT_LT(scene.play_to(2).particles().front().position.y, -1);
}

TEST(Cloth, WindPushesItsFaceAndBarelyItsEdge) {
    const auto speed_in = [](std::string_view air) {
        return fastest_of(Scene{
            crowd(1, sheet("none", 4),
                  fmt::format(
                      R"({{"type": "wind", "velocity": {}, "gusts": 0}}, {{"type": "springs"}})",
                      air))}
                              .play_to(0.1)
                              .particles());
    };
    EXPECT_NEAR(speed_in("[5, 0, 0]") / speed_in("[0, 5, 0]"), 0.1, 0.01);
}

TEST(Cloth, TearsWhenItsPinsArePulledApartAndShowsTheGap) {
    const auto pulled = [](std::string_view tear) {
        return Scene{
            crowd(
                1, R"({"type": "sheet", "size": [20, 20], "points": [10, 10], "pins": "corners"})",
                fmt::format(
                    R"({{"type": "drag", "coefficient": 6}}, {{"type": "springs", "stretch": 1e-5, "shear": 1e-5{},
                               "pin_offset": {{"expression": "[position.x * time, 0, 0]"}}}})",
                    tear),
                "", R"("rotation": [90, 0, 0], "renderers": [{"type": "fabric", "lit": 0}])"),
            metre_pixels};
    };
    // Whole, it is stretched over more than its own 400 m².
    EXPECT_GT(total_light(pulled("").play_to(1.5).light(picture_size)).r, 480);
    Scene torn = pulled(R"(, "tear": 0.3)");
    EXPECT_LT(total_light(torn.play_to(1.5).light(picture_size)).r, 410);
    EXPECT_GT(total_light(torn.light(picture_size)).r, 250);
}

TEST(Cloth, IsDrawnTexturedAndLitFromBothSides) {
    Scene scene{
        crowd(
            1, R"({"type": "sheet", "size": [40, 20], "points": [5, 3]})", "", "",
            std::string{upright} +
                R"(, "renderers": [{"type": "fabric", "texture": "builtin:banner", "translucency": 0}])"),
        std::string{metre_pixels} +
            R"(, "stage": {"sun": [0, 0.001, 1], "sunlight": [1, 1, 1, 1], "ambient": [0.2, 0.2, 0.2, 1]})"};
    const Image front = scene.play_to(0.1).light(picture_size);
    EXPECT_EQ(lit_box(front), (glm::ivec4{-20, -10, 20, 10}));
    EXPECT_GT(pixel(front, 15, 5).b, 5 * pixel(front, 15, 5).r);
    EXPECT_GT(pixel(front, 15, -10).r, 5 * pixel(front, 15, -10).b);
    scene.effect.camera.position.z *= -1;
    EXPECT_NEAR(pixel(scene.light(picture_size), -16, 5).b / pixel(front, 15, 5).b, 0.15 / 1.15,
                0.01);
}

TEST(Rope, EachParentHasItsOwnAndOlderOnesMayDie) {
    Scene scene{
        R"({"spawn": [{"type": "rate", "rate": 20}], "initial": {"lifetime": 1, "speed": 1, "spread": 90},
        "children": [{"id": "rope", "spawn": [{"type": "on_birth", "count": 1}], "shape": {"type": "rope", "to": [1, 0, 0], "points": 37},
                      "initial": {"lifetime": 1}, "modules": [{"type": "gravity"}, {"type": "springs"}]}]})"};
    const Particles parents = scene.play_to(2.5).particles();
    const Particles points = scene.particles("rope");
    ASSERT_EQ(points.size(), parents.size() * 37);
    for (std::size_t i = 0; i + 37 < points.size(); ++i) {
        if (i % 37 == 0) {
            EXPECT_LT(apart(points[i].position, parents[i / 37].position), 1e-4);
        } else {
            EXPECT_NEAR(apart(points[i].position, points[i - 1].position) * 36, 1, 0.05);
        }
    }
}

TEST(MeshEdges, WeldsItsCornersAndKeepsItsShapeOnTheFloor) {
    Scene scene{crowd(
        2, R"({"type": "mesh_edges", "mesh": "builtin:cube"})",
        fmt::format(
            R"({}{{"type": "springs", "bend": 0}}, {{"type": "plane_collider", "position": [0, -2, 0]}})",
            falls))};
    const Particles corners = scene.play_to(2).particles();
    ASSERT_EQ(corners.size(), 16U);
    for (const ParticleRecord& corner : corners) {
        EXPECT_NEAR(apart(corner.position, {0, -1, 0}), std::sqrt(3), 0.01);
    }
}

TEST(Springs, TheStiffestUnderTheHardestPullStayFinite) {
    Scene scene{crowd(
        1, sheet("top_corners", 12),
        R"({"type": "gravity", "acceleration": [1e6, -1e6, 0]}, {"type": "springs", "shear": 0, "bend": 0, "substeps": 1})",
        R"("mass": 1e-9)")};
    const Particles points = scene.play_to(1).particles();
    ASSERT_EQ(points.size(), 144U);
    EXPECT_LT(mean_of(points, [](auto& p) { return glm::length(p.position); }), 4);
}

} // namespace
} // namespace mote::test
