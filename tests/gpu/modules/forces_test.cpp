#include "support/asset_files.hpp"
#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numbers>

namespace mote::test {
namespace {

using P = const ParticleRecord&;
using std::numbers::pi;

TEST(Forces, MassCountsInPushAndWind) {
    EXPECT_LT(
        distance_between(
            particle_after(2, R"({"type": "push", "force": [6, 0, 0]})", R"("mass": 3)").position,
            {4, 0, 0}),
        1e-4);
    EXPECT_NEAR(
        particle_after(1, R"({"type": "wind", "velocity": [5, 0, 0], "coupling": 2, "gusts": 0})",
                       R"("mass": 4)")
            .velocity.x,
        5 * (1 - std::exp(-0.5)), 1e-4);
}

TEST(Forces, GustsVaryAboutTheMeanWithinTheirFraction) {
    const Particles dust = sample_spawns(
        R"("shape": {"type": "box", "size": 400}, "modules": [{"type": "wind", "velocity": [5, 0, 0], "coupling": 1e8, "gusts": 0.4}])");
    EXPECT_NEAR(mean_of(dust, [](P p) { return p.velocity.x; }), 5, 0.05);
    EXPECT_GT(mean_of(dust, [](P p) { return std::abs(p.velocity.x - 5); }), 0.4);
    EXPECT_EQ(mean_of(dust, [](P p) { return std::abs(p.velocity.x - 5) > 2; }), 0);
}

TEST(Forces, AttractorsFollowTheirFalloffAndReach) {
    for (
        P p : sample_spawns(
            R"("shape": {"type": "box", "size": 12}, "modules": [{"type": "attractor", "strength": 8, "falloff": 1.5, "reach": 4}])")) {
        const double r = glm::length(p.position);
        if (r > 0.2 && (r < 3 || r > 4)) {
            ASSERT_LT(distance_between(p.velocity * 1e4F, glm::dvec3{p.position} *
                                                              (r > 4 ? 0 : -8 / std::pow(r, 2.5))),
                      0.01);
        }
    }
    for (
        P p : sample_spawns(
            R"("shape": {"type": "box", "size": 12}, "modules": [{"type": "line_attractor", "to": [0, 4, 0], "strength": 8}])")) {
        const glm::vec3 inward = glm::vec3{0, std::clamp(p.position.y, 0.0F, 4.0F), 0} - p.position;
        if (glm::length(inward) > 0.2) {
            ASSERT_LT(distance_between(p.velocity * 1e4F, inward * 8.0F / glm::dot(inward, inward)),
                      0.01);
        }
    }
}

TEST(Forces, ABallFloatsAtTheDepthThatDisplacesItsMass) {
    // A cap of a quarter of the diameter is 5/32 of a ball.
    const std::string ball = fmt::format(R"("size": 1, "mass": {})", 1000 * pi / 6 * 5 / 32);
    EXPECT_NEAR(
        particle_after(
            4,
            R"({"type": "buoyancy", "level": 1}, {"type": "gravity"}, {"type": "drag", "coefficient": 9})",
            ball)
            .position.y,
        1.25, 1e-3);
}

TEST(Forces, EachOctaveOfTurbulenceAddsItsShareOfPower) {
    const auto power = [](int octaves) {
        return mean_of(
            sample_spawns(fmt::format(
                R"("shape": {{"type": "box", "size": 60}}, "modules": [{{"type": "curl_noise", "strength": 1e4, "octaves": {}, "roughness": 0.8}}])",
                octaves)),
            [](P p) { return glm::dot(p.velocity, p.velocity); });
    };
    EXPECT_NEAR(power(3) / power(1), 1 + 0.64 + 0.64 * 0.64, 0.08);
}

TEST(Forces, ForcesFlowsAndMotionsCanBeConfinedToAVolume) {
    for (
        P p : sample_spawns(
            R"("shape": {"type": "box", "size": 8}, "initial": {"velocity": [0, 0, 3]}, "modules": [
        {"type": "push", "force": [1e4, 0, 0], "volume": "box", "volume_size": [6, 2, 2], "volume_rotation": [0, 0, 90]},
        {"type": "current", "volume": "sphere", "volume_position": [1, 0, 0], "volume_size": 4, "volume_outside": true},
        {"type": "speed_limit", "most": 0, "volume": "cylinder", "volume_position": [-3, 0, 0], "volume_size": [2, 4, 2], "volume_fade": 1}])")) {
        const glm::vec3 at = glm::abs(p.position);
        const double box = std::max({at.x, at.y / 3, at.z}) - 1;
        const double ball = distance_between(p.position, {1, 0, 0}) - 2;
        const double fade =
            std::max(1 - std::max(std::hypot(p.position.x + 3, at.z), at.y / 2), 0.0F);
        if (std::min(std::abs(box), std::abs(ball)) > 1e-3) {
            ASSERT_LT(distance_between({p.velocity.x, p.velocity.y, 0}, {box<0, ball> 0, 0}), 1e-3);
            // The speed limit applies twice: at spawn and in the step.
            ASSERT_NEAR(p.velocity.z, 3 * std::pow(1 - fade * fade * (3 - 2 * fade), 2), 0.01);
        }
    }
}

TEST(Fields, AreConvertedToMotesAxesInterpolatedAndZeroOutsideTheirBox) {
    const Folder folder;
    const auto indices = [](glm::vec3 cell) { return cell; };
    folder.write("a.fga", fga_file({4, 5, 6}, "0,0,0,400,500,600", indices));
    folder.write("a.vf", vf_file({4, 6, 5}, indices));
    const auto check = [&](std::string_view module,
                           const std::function<glm::vec3(glm::vec3)>& expected) {
        for (
            P p : sample_spawns(
                fmt::format(
                    R"("position": [2, 3, 2.5], "shape": {{"type": "box", "size": 7}}, "initial": {{"mass": 2}}, "modules": [{}])",
                    module),
                folder.path())) {
            const glm::vec3 away =
                glm::abs(p.position - glm::vec3{2, 3, 2.5}) - glm::vec3{2, 3, 2.5};
            const float outside = std::max({away.x, away.y, away.z});
            if (outside < -0.51 || outside > 0.01) {
                ASSERT_LT(
                    distance_between(p.velocity, outside > 0 ? glm::vec3{0} : expected(p.position)),
                    2e-3)
                    << module;
            }
        }
    };
    check(R"({"type": "field_flow", "field": "a.fga"})", [](glm::vec3 at) { return at - 0.5F; });
    check(
        R"({"type": "field_force", "field": "a.vf", "strength": 2e4, "size": [4, 6, 5], "position": [2, 3, 2.5]})",
        [](glm::vec3 at) {
            return at - glm::vec3{3.5, 0.5, 0.5};
        });
}

TEST(Fields, TileAndMirror) {
    const Folder folder;
    folder.write("a.vf", vf_file({1, 2, 1}, [](glm::vec3 cell) {
                     return glm::vec3{0, 0, cell.y};
                 }));
    for (
        P p : sample_spawns(
            R"("shape": {"type": "box", "size": 5}, "modules": [{"type": "field_flow", "field": "a.vf", "tile": true, "mirror": "z"}])",
            folder.path())) {
        ASSERT_NEAR(p.velocity.z,
                    -2 * std::abs(p.position.y + 0.25 - std::round(p.position.y + 0.25)), 1e-4);
    }
}

/// Returns the acceleration of a particle at rest at `position`.
glm::dvec3 acceleration_at(std::string_view position, std::string_view force,
                           std::string_view initial = "") {
    Scene scene{single_particle(force, initial, fmt::format(R"("position": {})", position)),
                R"("step_rate": 10000)"};
    return 1e4 * glm::dvec3{scene.play_to(1e-4).only_particle().velocity};
}

TEST(Forces, APullFadesEvenlyWithinItsCoreAndEndsAtItsReach) {
    EXPECT_LT(
        distance_between(acceleration_at("[0.5, 0, 0]", R"({"type": "attractor", "core": 2})"),
                         {-10 / 4.0 * 0.25, 0, 0}),
        1e-4);
    constexpr std::string_view line = R"({"type": "line_attractor", "core": 2, "reach": 8})";
    EXPECT_LT(distance_between(acceleration_at("[0.5, 1, 0]", line), {-10 / 2.0 * 0.25, 0, 0}),
              1e-4);
    EXPECT_LT(distance_between(acceleration_at("[5, 1, 0]", line), {-2, 0, 0}), 1e-4);
    EXPECT_LT(distance_between(acceleration_at("[7, 1, 0]", line), {-10 / 7.0 / 2, 0, 0}), 1e-4);
    EXPECT_EQ(acceleration_at("[8.1, 1, 0]", line), glm::dvec3{0});
}

TEST(Forces, BuoyancyIsTheWeightOfTheFluidThatIsDisplaced) {
    EXPECT_NEAR(acceleration_at("0", R"({"type": "buoyancy", "density": 1.2, "gravity": 3.7})",
                                R"("size": 2, "mass": 5)")
                    .y,
                1.2 * (4 * pi / 3) * 3.7 / 5, 1e-4);
}

TEST(Forces, ABlastPushesAwayFromItsPosition) {
    EXPECT_LT(
        distance_between(
            particle_after(1, R"({"type": "blast", "position": [0, 0, -1], "duration": 0.001})")
                .velocity,
            {0, 0, 10 * (1 - 1 / 5.0)}),
        1e-4);
}

} // namespace
} // namespace mote::test
