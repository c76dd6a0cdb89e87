#include "support/asset_files.hpp"
#include "support/particles.hpp"
#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>
#include <set>

namespace mote::test {
namespace {

using P = const ParticleRecord&;
using std::numbers::pi;

/// Returns particles whose velocities are a hundredth of the shape's normal.
Particles from_shape(std::string_view shape, const std::filesystem::path& folder = {}) {
    return sample_spawns(fmt::format(R"("shape": {}, "initial": {{"speed": 0.01}})", shape),
                         folder);
}

double distance_from_y_axis(P p) {
    return std::hypot(p.position.x, p.position.z);
}

bool has_uniform_azimuth(const Particles& particles) {
    return is_uniform(particles, [](P p) { return azimuth_of(p.position); });
}

/// Returns the largest distance between a particle's normal and `expected(particle)`.
double normal_error(const Particles& particles, const std::function<glm::vec3(P)>& expected) {
    double worst = 0;
    for (P p : particles) {
        worst = std::max(worst, distance_between(p.velocity * 100.0F, glm::normalize(expected(p))));
    }
    return worst;
}

TEST(Shapes, AShellLiesOnItsSphereAndAHemisphereFillsItsThickness) {
    const Particles shell = from_shape(R"({"type": "sphere", "radius": 2, "thickness": 0})");
    EXPECT_LT(mean_of(shell, [](P p) { return std::abs(glm::length(p.position) - 2); }), 1e-5);
    EXPECT_TRUE(is_uniform(shell, [](P p) { return p.position.x / 4 + 0.5; }));

    const Particles dome = from_shape(R"({"type": "hemisphere", "radius": 2, "thickness": 0.5})");
    EXPECT_TRUE(
        is_uniform(dome, [](P p) { return (std::pow(glm::length(p.position), 3) - 1) / 7; }));
    EXPECT_TRUE(is_uniform(dome, [](P p) { return glm::normalize(p.position).y; }));
    EXPECT_TRUE(has_uniform_azimuth(dome));
    EXPECT_LT(normal_error(dome, [](P p) { return p.position; }), 1e-4);
}

TEST(Shapes, AConeIsFilledByVolumeAndFacesAwayFromItsApex) {
    const Particles cone = from_shape(R"({"type": "cone", "radius": 1, "angle": 45, "height": 2})");
    EXPECT_TRUE(is_uniform(cone, [](P p) { return (std::pow(p.position.y + 1, 3) - 1) / 26; }));
    EXPECT_TRUE(is_uniform(
        cone, [](P p) { return std::pow(distance_from_y_axis(p) / (p.position.y + 1), 2); }));
    EXPECT_TRUE(has_uniform_azimuth(cone));
    EXPECT_LT(normal_error(cone, [](P p) { return p.position + glm::vec3{0, 1, 0}; }), 1e-3);
}

TEST(Shapes, ACylinderAndARingAreEvenByArea) {
    const Particles tube =
        from_shape(R"({"type": "cylinder", "radius": 2, "height": 4, "thickness": 0.5})");
    EXPECT_TRUE(is_uniform(
        tube, [](P p) { return (distance_from_y_axis(p) * distance_from_y_axis(p) - 1) / 3; }));
    EXPECT_TRUE(is_uniform(tube, [](P p) { return p.position.y / 4 + 0.5; }));
    EXPECT_TRUE(has_uniform_azimuth(tube));

    const Particles arc = from_shape(R"({"type": "ring", "radius": 3, "width": 1, "arc": 90})");
    EXPECT_TRUE(is_uniform(
        arc, [](P p) { return (distance_from_y_axis(p) * distance_from_y_axis(p) - 4) / 5; }));
    EXPECT_TRUE(
        is_uniform(arc, [](P p) { return std::atan2(-p.position.z, p.position.x) / (pi / 2); }));
    EXPECT_LT(normal_error(arc, [](P p) { return p.position; }), 1e-4);
}

TEST(Shapes, ATorusHasMoreOnItsLongerSide) {
    const Particles skin =
        from_shape(R"({"type": "torus", "radius": 2, "tube_radius": 1.5, "thickness": 0})");
    EXPECT_TRUE(has_uniform_azimuth(skin));
    EXPECT_TRUE(is_uniform(skin, [](P p) {
        const double angle = std::atan2(p.position.y, distance_from_y_axis(p) - 2);
        return (angle + pi + 0.75 * std::sin(angle)) / (2 * pi);
    }));
    EXPECT_TRUE(is_uniform(
        from_shape(R"({"type": "torus", "radius": 2, "tube_radius": 1.5, "thickness": 1})"),
        [](P p) {
            return std::pow(std::hypot(p.position.y, distance_from_y_axis(p) - 2) / 1.5, 2);
        }));
}

TEST(Shapes, LinesAndPathsAreEvenByLength) {
    EXPECT_TRUE(is_uniform(from_shape(R"({"type": "line", "from": [1, 0, 0], "to": [5, 0, 2]})"),
                           [](P p) { return p.position.z / 2; }));
    EXPECT_TRUE(is_uniform(
        from_shape(
            R"({"type": "path", "points": [[0, 0, 0], [0.2, 0, 0], [1, 0, 0], [10, 0, 0]]})"),
        [](P p) { return p.position.x / 10; }));

    std::string circle = "[1, 0, 0]";
    for (int i = 1; i < 16; ++i) {
        circle += fmt::format(", [{}, 0, {}]", std::cos(i * pi / 8), std::sin(i * pi / 8));
    }
    const Particles loop =
        from_shape(fmt::format(R"({{"type": "path", "points": [{}, [1, 0, 0]]}})", circle));
    EXPECT_TRUE(has_uniform_azimuth(loop));
    EXPECT_NEAR(mean_of(loop, distance_from_y_axis), 1, 1e-3);
    EXPECT_LT(normal_error(loop,
                           [](P p) {
                               return glm::vec3{-p.position.z, 0, p.position.x};
                           }),
              0.02);
}

TEST(Shapes, AGridGivesEachPointTheSameNumber) {
    std::multiset<std::array<long, 3>> points;
    for (P p : from_shape(R"({"type": "grid", "size": [4, 2, 6], "cells": [5, 2, 4]})")) {
        points.insert({std::lround(p.position.x * 100), std::lround(p.position.y * 100),
                       std::lround(p.position.z * 100)});
    }
    for (int n = 0; n < 40; ++n) {
        EXPECT_EQ(points.count({n % 5 * 100 - 200, n / 20 * 200 - 100, n / 5 % 4 * 200 - 300}),
                  500U);
    }
}

TEST(Shapes, ARingOnASphereIsEvenOverItsBandAndSpreadsWithTheSchedule) {
    const Particles band =
        from_shape(R"({"type": "sphere_ring", "radius": 2, "angle": 90, "width": 60})");
    EXPECT_TRUE(is_uniform(band, [](P p) { return p.position.y / std::sqrt(3); }));
    EXPECT_TRUE(has_uniform_azimuth(band));

    Scene spreading{
        R"({"spawn": [{"type": "rate"}], "shape": {"type": "sphere_ring"}, "initial": {"lifetime": 9}})",
        R"("duration": 1)"};
    for (P p : spreading.play_to(0.9).particles()) {
        EXPECT_NEAR(p.position.y, std::cos((0.9 - p.age) * pi), 1e-4);
    }
}

TEST(Shapes, AnImageIsSampledByBrightnessAndSetsParticleColours) {
    const Folder folder;
    // The sRGB value 188 is 0.5 in linear colour.
    folder.write("mask.tga", tga_file(2, {{255, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 188}}));
    Particles red =
        from_shape(R"({"type": "image", "image": "mask.tga", "width": 2})", folder.path());
    const auto blue = std::erase_if(red, [](P p) {
        return p.color == glm::vec4{0, 0, 1, 1} && p.position.x >= 0 && p.position.y <= 0;
    });
    EXPECT_NEAR(blue / 20000.0, 1 / 3.0, 0.012);
    EXPECT_EQ(mean_of(red, [](P p) { return p.color == glm::vec4{1, 0, 0, 1}; }), 1);
    EXPECT_TRUE(is_uniform(red, [](P p) { return -p.position.x; }));
    EXPECT_TRUE(is_uniform(red, [](P p) { return p.position.y; }));
}

TEST(Shapes, AMeshSurfaceIsEvenByAreaAndFacesOutward) {
    const Folder folder;
    folder.write("box.obj", box_obj({10, 0, 0}, {18, 4, 2}));
    Particles top =
        from_shape(R"({"type": "mesh_surface", "mesh": "box.obj", "fit": 4})", folder.path());
    std::erase_if(top, [](P p) { return p.velocity.y < 0.009; });
    EXPECT_NEAR(top.size() / 20000.0, 16 / 112.0, 0.008);
    EXPECT_NEAR(mean_of(top, [](P p) { return p.position.y; }), 1, 1e-5);
    EXPECT_TRUE(is_uniform(top, [](P p) { return p.position.x / 4 + 0.5; }));
    EXPECT_TRUE(is_uniform(top, [](P p) { return p.position.z + 0.5; }));
}

TEST(Shapes, AMeshVolumeIsEvenThroughGapsAndOverlaps) {
    const Folder folder;
    folder.write("stack.obj", box_obj({0, 0, 0}, {1, 2, 1}) + box_obj({0, 1, 0}, {1, 3, 1}) +
                                  box_obj({0, 5, 0}, {1, 6, 1}));
    const Particles stack =
        from_shape(R"({"type": "mesh_volume", "mesh": "stack.obj"})", folder.path());
    EXPECT_TRUE(is_uniform(
        stack, [](P p) { return (p.position.y > 4 ? p.position.y - 2 : p.position.y) / 4; }));
    EXPECT_TRUE(is_uniform(stack, [](P p) { return p.position.x; }));

    folder.write("corner.obj",
                 "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    EXPECT_TRUE(
        is_uniform(from_shape(R"({"type": "mesh_volume", "mesh": "corner.obj"})", folder.path()),
                   [](P p) { return 1 - std::pow(1 - p.position.z, 3); }));
}

TEST(Shapes, ARingCanFaceUp) {
    for (const ParticleRecord& p :
         sample_spawns(R"("shape": {"type": "ring", "facing": "up"}, "initial": {"speed": 1})")) {
        ASSERT_EQ(p.velocity, (glm::vec3{0, 1, 0}));
    }
}

TEST(Shapes, AlongAndTravelAreFractionsOfAPathsLength) {
    const ParticleRecord p =
        Scene{single_particle("", "", R"("path": [[0, 0, 0], [8, 0, 0]], "travel": 0.25,
        "shape": {"type": "path", "points": [[0, 0, 0], [0, 4, 0]], "along": 0.75})")}
            .play_to(0.1)
            .only_particle();
    EXPECT_LT(distance_between(p.position, {2, 3, 0}), 0.01);
}

TEST(Shapes, ARopeRunsEvenlyFromOneEndToTheOther) {
    Scene scene{particle_burst(
        1, R"({"type": "rope", "from": [0, 4, 0], "to": [2, 0, 0], "points": 5})", "")};
    ASSERT_EQ(scene.play_to(0.1).particles().size(), 5U);
    for (const ParticleRecord& p : scene.particles()) {
        EXPECT_LT(distance_between(p.position, {0.5 * p.birth, 4.0 - p.birth, 0}), 1e-5);
    }
}

TEST(Shapes, AnImageHasItsWidthAndItsColoursAreOptional) {
    const Folder folder;
    folder.write("red.tga", tga_file(2, {{255, 0, 0}, {255, 0, 0}}));
    const Particles all = sample_spawns(
        R"("shape": {"type": "image", "image": "red.tga", "width": 6, "use_colors": false})",
        folder.path());
    EXPECT_TRUE(is_uniform(all, [](auto& p) { return p.position.x / 6 + 0.5; }));
    EXPECT_TRUE(is_uniform(all, [](auto& p) { return p.position.y / 3 + 0.5; }));
    EXPECT_EQ(all.front().color, glm::vec4{1});
}

TEST(Shapes, FitCentresAMeshAndSetsItsLongestSide) {
    const Folder folder;
    folder.write("bar.obj", box_obj({10, 10, 10}, {18, 14, 12}));
    const Particles filled = sample_spawns(
        R"("shape": {"type": "mesh_volume", "mesh": "bar.obj", "fit": 2})", folder.path());
    EXPECT_TRUE(is_uniform(filled, [](auto& p) { return p.position.x / 2 + 0.5; }));
    EXPECT_TRUE(is_uniform(filled, [](auto& p) { return p.position.y + 0.5; }));

    // The mesh's top corners are pinned, and the others hang from them.
    Scene spring_mesh{
        folder,
        particle_burst(
            1,
            R"({"type": "mesh_edges", "mesh": "bar.obj", "fit": 2, "most_points": 8, "pin_top": 0.1})",
            R"({"type": "gravity"}, {"type": "springs", "stretch": 1, "shear": 1, "bend": 1})")};
    ASSERT_EQ(spring_mesh.play_to(0.2).particles().size(), 8U);
    EXPECT_EQ(spring_mesh.simulation().emitters().front().capacity(), 8U);
    int pinned = 0;
    for (const ParticleRecord& corner : spring_mesh.particles()) {
        const bool in_place = distance_between(glm::abs(corner.position), {1, 0.5, 0.25}) < 1e-5;
        EXPECT_EQ(in_place, corner.position.y > 0);
        pinned += in_place ? 1 : 0;
    }
    EXPECT_EQ(pinned, 4);
}

TEST(Shapes, GroundKeepsToItsPatchAndCanLeanWithTheSlope) {
    const Folder folder;
    folder.write("ramp.tga",
                 tga_file(2, {glm::ivec3{0}, glm::ivec3{255}, glm::ivec3{0}, glm::ivec3{255}}));
    const Particles all = sample_spawns(
        R"("shape": {"type": "ground", "heights": "ramp.tga", "size": [10, 5, 10], "patch_size": [2, 1], "patch_position": [3, -2], "upright": 0},
           "initial": {"speed": 1})",
        folder.path());
    EXPECT_TRUE(is_uniform(all, [](auto& p) { return (p.position.x - 2) / 2; }));
    EXPECT_TRUE(is_uniform(all, [](auto& p) { return p.position.z + 2.5; }));
    for (const ParticleRecord& p : all) {
        ASSERT_NEAR(p.position.y, 2.5 + p.position.x / 2, 1e-3);
        ASSERT_LT(distance_between(p.velocity, glm::normalize(glm::dvec3{-1, 2, 0})), 1e-3);
    }
}

} // namespace
} // namespace mote::test
