#include "support/images.hpp"
#include "support/particles.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

constexpr std::string_view gravity_and_drag =
    R"({"type": "gravity"}, {"type": "drag", "coefficient": 4}, )";
constexpr std::string_view upright = R"("rotation": [90, 0, 0])";

std::string cloth_shape(std::string_view pins, int side = 21) {
    return fmt::format(R"({{"type": "sheet", "points": [{0}, {0}], "pins": "{1}"}})", side, pins);
}

/// Returns the largest strain between neighbouring points of a square cloth 2 m wide.
double worst_strain(const Particles& points, std::size_t side) {
    double longest = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (const std::size_t other :
             {i % side + 1 < side ? i + 1 : i, i + side < points.size() ? i + side : i}) {
            longest =
                std::max(longest, distance_between(points[i].position, points[other].position));
        }
    }
    return longest * static_cast<double>(side - 1) / 2 - 1;
}

TEST(Springs, AMassHangsByItsWeightTimesTheComplianceAtAnySubstep) {
    for (const int substeps : {1, 4, 32}) {
        Scene scene{particle_burst(
            1, R"({"type": "rope", "to": [0, -1, 0], "points": 2})",
            fmt::format(R"({}{{"type": "springs", "stretch": 0.01, "substeps": {}}})",
                        gravity_and_drag, substeps),
            R"("mass": 2)")};
        EXPECT_NEAR(scene.play_to(5).particles().at(1).position.y, -1 - 2 * 9.8 * 0.01, 0.002)
            << substeps;
    }
}

TEST(Springs, KeepTheCentreOfMass) {
    Scene scene{particle_burst(
        1, cloth_shape("none", 8), R"({"type": "gravity"}, {"type": "springs"})",
        R"("speed": 2, "spread": 180, "mass": {"min": 1, "max": 4})", R"("position": [0, 2, 0])")};
    const Particles born = scene.play_to(1.0 / 60).particles();
    const double mass = 64 * mean_of(born, [](auto& p) { return p.mass; });
    const Particles later = scene.play_to(61.0 / 60).particles();
    EXPECT_LT(distance_between((momentum_of(later) - momentum_of(born)) / mass, {0, -9.8, 0}),
              0.005);
    EXPECT_LT(worst_strain(later, 8), 0.01);
}

TEST(Springs, FallFreelyWhereASubstepsMoveIsBelowTheRounding) {
    Scene scene{particle_burst(1, R"({"type": "rope", "points": 2, "pins": "none"})",
                               R"({"type": "gravity"}, {"type": "springs"})", "",
                               R"("position": [0, 900, 0])")};
    EXPECT_NEAR(scene.play_to(61.0 / 60).particles().at(0).velocity.y, -9.8, 1e-3);
}

TEST(Cloth, StretchesUnderTwoPercentWhenStiffAsItSwingsAndHangs) {
    for (const char* pins : {"top", "top_corners"}) {
        Scene scene{
            particle_burst(1, cloth_shape(pins, 32),
                           R"({"type": "gravity"}, {"type": "drag"}, {"type": "springs"})")};
        for (const double seconds : {0.5, 0.8, 1.5, 3.0}) {
            EXPECT_LT(worst_strain(scene.play_to(seconds).particles(), 32), 0.02)
                << pins << seconds;
        }
        EXPECT_LT(scene.particles().back().position.y, -1.8);
    }
}

TEST(Cloth, DrapesOverASphereAndComesToRestOnIt) {
    Scene scene{particle_burst(
        1, cloth_shape("none"),
        R"({"type": "gravity"}, {"type": "drag", "coefficient": 2}, {"type": "springs"},
        {"type": "sphere_collider", "position": [0, -1, 0], "radius": 0.5, "friction": 0.6})",
        R"("velocity": [0, -6, 0])")};
    for (int step = 5; step <= 240; step += 5) {
        for (const ParticleRecord& point : scene.play_to(step / 60.0).particles()) {
            ASSERT_GT(distance_between(point.position, {0, -1, 0}), 0.5 - 1e-4) << step;
        }
    }
    EXPECT_LT(distance_between(scene.particles().at(220).position, {0, -0.5, 0}), 0.05);
    EXPECT_LT(scene.particles().front().position.y, -1.2);
    EXPECT_LT(max_speed_of(scene.particles()), 0.15);
}

TEST(Cloth, PinsMoveWithTheEmitterAndRelease) {
    Scene scene{particle_burst(
        1, cloth_shape("corners", 5),
        std::string{gravity_and_drag} +
            R"({"type": "springs", "hold": {"expression": "time < 1.1 ? 1 : 0"}, "pin_offset": {"expression": "position * -0.1 * time"}})",
        "", R"("position": {"expression": "[time, 0, 0]"})")};
    EXPECT_LT(distance_between(scene.play_to(1).particles().front().position, {0.1, 0, -0.9}),
              1e-4);
    EXPECT_LT(scene.play_to(2).particles().front().position.y, -1);
}

TEST(Cloth, WindPushesItsFaceAndBarelyItsEdge) {
    const auto speed_in = [](std::string_view air) {
        return max_speed_of(Scene{
            particle_burst(
                1, cloth_shape("none", 4),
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
            particle_burst(
                1, R"({"type": "sheet", "size": [20, 20], "points": [10, 10], "pins": "corners"})",
                fmt::format(
                    R"({{"type": "drag", "coefficient": 6}}, {{"type": "springs", "stretch": 1e-5, "shear": 1e-5{},
                               "pin_offset": {{"expression": "[position.x * time, 0, 0]"}}}})",
                    tear),
                "", R"("rotation": [90, 0, 0], "renderers": [{"type": "fabric", "lit": 0}])"),
            pixel_per_metre_camera};
    };
    // Without tearing, the cloth stretches beyond its rest area of 400 m².
    EXPECT_GT(total_radiance(pulled("").play_to(1.5).render_hdr(test_image_size)).r, 480);
    Scene torn = pulled(R"(, "tear": 0.3)");
    EXPECT_LT(total_radiance(torn.play_to(1.5).render_hdr(test_image_size)).r, 410);
    EXPECT_GT(total_radiance(torn.render_hdr(test_image_size)).r, 250);
}

TEST(Cloth, IsDrawnTexturedAndLitFromBothSides) {
    Scene scene{
        particle_burst(
            1, R"({"type": "sheet", "size": [40, 20], "points": [5, 3]})", "", "",
            std::string{upright} +
                R"(, "renderers": [{"type": "fabric", "texture": "builtin:banner", "translucency": 0}])"),
        std::string{pixel_per_metre_camera} +
            R"(, "stage": {"sun": [0, 0.001, 1], "sunlight": [1, 1, 1, 1], "ambient": [0.2, 0.2, 0.2, 1]})"};
    const Image front = scene.play_to(0.1).render_hdr(test_image_size);
    EXPECT_EQ(visible_bounds(front), (glm::ivec4{-20, -10, 20, 10}));
    EXPECT_GT(pixel(front, 15, 5).b, 5 * pixel(front, 15, 5).r);
    EXPECT_GT(pixel(front, 15, -10).r, 5 * pixel(front, 15, -10).b);
    scene.effect.camera.position.z *= -1;
    EXPECT_NEAR(pixel(scene.render_hdr(test_image_size), -16, 5).b / pixel(front, 15, 5).b,
                0.15 / 1.15, 0.01);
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
            EXPECT_LT(distance_between(points[i].position, parents[i / 37].position), 1e-4);
        } else {
            EXPECT_NEAR(distance_between(points[i].position, points[i - 1].position) * 36, 1, 0.05);
        }
    }
}

TEST(MeshEdges, WeldsItsCornersAndKeepsItsShapeOnTheFloor) {
    Scene scene{particle_burst(
        2, R"({"type": "mesh_edges", "mesh": "builtin:cube"})",
        fmt::format(
            R"({}{{"type": "springs", "bend": 0}}, {{"type": "plane_collider", "position": [0, -2, 0]}})",
            gravity_and_drag))};
    const Particles corners = scene.play_to(2).particles();
    ASSERT_EQ(corners.size(), 16U);
    for (const ParticleRecord& corner : corners) {
        EXPECT_NEAR(distance_between(corner.position, {0, -1, 0}), std::sqrt(3), 0.01);
    }
}

TEST(Springs, TheStiffestUnderTheHardestPullStayFinite) {
    Scene scene{particle_burst(
        1, cloth_shape("top_corners", 12),
        R"({"type": "gravity", "acceleration": [1e6, -1e6, 0]}, {"type": "springs", "shear": 0, "bend": 0, "substeps": 1})",
        R"("mass": 1e-9)")};
    const Particles points = scene.play_to(1).particles();
    ASSERT_EQ(points.size(), 144U);
    EXPECT_LT(mean_of(points, [](auto& p) { return glm::length(p.position); }), 4);
}

TEST(Cloth, FeelsOnlyTheGlancingFractionOfATangentialWind) {
    const auto speed = [](double glancing) {
        Scene scene{particle_burst(
            1, R"({"type": "sheet", "points": [4, 4]})",
            fmt::format(R"({{"type": "springs"}}, {{"type": "wind", "gusts": 0, "glancing": {}}})",
                        glancing))};
        const double before = scene.play_to(0.1).particles().at(5).velocity.x;
        return std::log((3 - before) / (3 - scene.play_to(0.2).particles().at(5).velocity.x));
    };
    EXPECT_NEAR(speed(0.3) / speed(1), 0.3, 0.01);
}

} // namespace
} // namespace mote::test
