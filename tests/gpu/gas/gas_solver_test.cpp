#include "support/gas.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numbers>
#include <random>

namespace mote::test {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr double one_step = 1.0 / 60;

/// A Taylor-Green vortex that fills a square of 2 m with four cells.
GasProbe::Field taylor_green(float speed) {
    return [=](glm::vec3 at) {
        return speed * glm::vec3{std::sin(half_turn * at.x) * std::cos(half_turn * at.y),
                                 -std::cos(half_turn * at.x) * std::sin(half_turn * at.y), 0};
    };
}

/// Returns how many times one projection divides the divergence of a field with waves of all sizes.
double divergence_ratio(const std::string& keys, std::string_view modules = "") {
    Scene scene{inert_gas(keys, modules)};
    const GasProbe gas{scene};
    std::mt19937 random{1};
    std::uniform_real_distribution<float> noise{-0.05F, 0.05F};
    gas.set_contents(everywhere({1, 0, 0}));
    gas.set_velocity([&](glm::vec3 at) {
        const glm::vec3 waves = glm::sin(half_turn * at) + 0.3F * glm::sin(4 * half_turn * at);
        return waves + glm::vec3{noise(random), noise(random), noise(random)};
    });
    const double before = gas.rms_divergence(gas.fields().velocity);
    scene.play_to(2 * one_step);
    return before / gas.rms_divergence(gas.fields().advecting);
}

TEST(GasSolver, AProjectionDividesTheDivergenceByAHundred) {
    for (const char* keys :
         {R"("size": [2, 2, 2], "resolution": 32, "boundary": "closed")",
          R"("size": [2, 2, 2], "resolution": 45, "boundary": "open")",
          R"("size": [2, 4, 0.5], "resolution": 50, "boundary": "floor")",
          R"("size": [2, 2, 1], "resolution": 200, "boundary": "open_top", "domain": "sheet")"}) {
        EXPECT_GT(divergence_ratio(keys), 100) << keys;
    }
    const std::string box = R"("size": [2, 2, 2], "resolution": 32, "pressure_iterations": )";
    EXPECT_GT(divergence_ratio(box + "2"), 3 * divergence_ratio(box + "1"));
}

/// Returns the rate at which the vortex's speed decays, per second.
double decay_rate(const std::string& keys, float speed) {
    Scene scene{
        inert_gas(R"("size": [2, 2, 0.25], "boundary": "closed", "resolution": 32, )" + keys)};
    const GasProbe gas{scene};
    gas.set_contents(everywhere({1, 0, 0}));
    gas.set_velocity(taylor_green(speed));
    scene.play_to(0.1);
    const double before = gas.rms_speed(gas.fields().advecting);
    scene.play_to(1.1);
    return std::log(before / gas.rms_speed(gas.fields().advecting));
}

TEST(GasSolver, ATaylorGreenVortexDecaysAtTwiceTheViscosityTimesItsWaveNumberSquared) {
    for (const char* domain : {"box", "sheet"}) {
        for (const double viscosity : {0.005, 0.025}) {
            const double rate = 2 * viscosity * half_turn * half_turn;
            EXPECT_NEAR(
                decay_rate(fmt::format(R"("domain": "{}", "viscosity": {})", domain, viscosity), 1),
                rate, 0.03 * rate + 0.003)
                << domain;
        }
    }
}

TEST(GasSolver, WithoutViscosityAVortexKeepsItsSpeedAndConfinementAddsToIt) {
    EXPECT_NEAR(decay_rate(R"("viscosity": 0)", 1), 0, 0.005);
    EXPECT_LT(decay_rate(R"("viscosity": 0, "vorticity": 2)", 1), -0.05);
}

TEST(GasSolver, CarriedSmokeKeepsItsMassEvenAtSeveralCellsAStep) {
    for (const float speed : {1.0F, 12.0F}) {
        Scene scene{inert_gas(R"("size": [2, 2, 1], "resolution": 32, "boundary": "closed",
            "buoyancy": 20, "vorticity": 5)")};
        const GasProbe gas{scene};
        gas.set_contents(ball_of({1, 0, 1000}, {0.2, -0.3, 0.1}, 0.3F));
        gas.set_velocity(taylor_green(speed));
        const double mass = gas.total().x;
        scene.play_to(1.5);
        EXPECT_NEAR(gas.total().x / mass, 1, 0.002) << speed;
        EXPECT_LT(gas.total([](glm::vec3 at) {
                         return glm::distance(at, {0.2, -0.3, 0.1}) < 0.3;
                     })
                      .x,
                  mass / 2);
    }
}

TEST(GasSolver, SmokeMovesAtTheWindsSpeedAndStaysSharp) {
    Scene scene{
        inert_gas(R"("size": [4, 2, 1], "resolution": 64, "boundary": "open", "domain": "sheet")",
                  R"({"type": "wind", "velocity": [2, 0.5, 0], "gusts": 0, "coupling": 1000})")};
    const GasProbe gas{scene};
    gas.set_contents(ball_of({1, 0, 0}, {-1, -0.25, 0}, 0.3F));
    scene.play_to(1 + one_step);
    EXPECT_LT(distance_between(gas.centre_of_smoke(), {1, 0.25, 0}), 0.03);
    EXPECT_GT(gas.peak().x, 0.97);
    EXPECT_LT(gas.peak().x, 1.01);
}

TEST(GasSolver, NoSmokeCrossesAWallHoweverThinOrTilted) {
    const Folder folder;
    folder.write("wall.obj", "v -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nf 1 2 3 4\n");
    for (
        const char* wall :
        {R"({"type": "mesh_collider", "mesh": "wall.obj", "position": [0, 0.21, 0], "rotation": [0, 0, 20]})",
         R"({"type": "box_collider", "size": [9, 0.01, 9], "position": [0, 0.21, 0], "rotation": [0, 0, 20]})"}) {
        Scene scene{
            folder,
            inert_gas(
                R"("size": [2, 2, 1], "resolution": 24, "boundary": "open_top", "buoyancy": 40)",
                wall)};
        const GasProbe gas{scene};
        gas.set_contents(ball_of({1, 0, 1000}, {0, -0.4, 0}, 0.3F));
        const double mass = gas.total().x;
        scene.play_to(1);
        const auto height = [](glm::vec3 at) {
            return at.y - 0.21 - at.x * std::tan(half_turn / 9);
        };
        EXPECT_EQ(gas.total([&](glm::vec3 at) { return height(at) > 0; }).x, 0);
        EXPECT_GT(gas.total([&](glm::vec3 at) { return height(at) > -0.25; }).x, 0.3 * mass);
        EXPECT_NEAR(gas.total().x / mass, 1, 0.002);
    }
}

TEST(GasSolver, AMovingColliderPushesTheGasAheadOfIt) {
    Scene scene{inert_gas(
        R"("size": [1, 4, 1], "resolution": 32, "boundary": "open_top")",
        R"({"type": "plane_collider", "position": {"expression": "[0, time - 1.9, 0]"}})")};
    const GasProbe gas{scene};
    gas.set_contents(ball_of({1, 0, 0}, {0, -1, 0}, 0.4F));
    scene.play_to(1 + one_step);
    EXPECT_NEAR(gas.centre_of_smoke().y, 0, 0.05);
}

TEST(GasSolver, FuelBurnsAtItsRateIntoHeatSootAndVolume) {
    const std::string keys =
        R"("size": [2, 2, 2], "resolution": 24, "boundary": "open", "burn_rate": 2,
        "heat": 1000, "soot": 0.25, "ignition": 500, "expansion": )";
    const auto after_half_a_second = [&](const char* expansion, float temperature) {
        Scene scene{inert_gas(keys + expansion)};
        const GasProbe gas{scene};
        gas.set_contents(ball_of({0, 1, temperature}, glm::vec3{0}, 0.4F));
        const double volume = gas.total().y;
        scene.play_to(0.5 + one_step);
        return gas.total() / volume;
    };
    const double burnt = 1 - std::exp(-1.0);
    const glm::dvec3 lit = after_half_a_second("0", 600);
    EXPECT_NEAR(lit.x, 0.25 * burnt, 1e-3);
    EXPECT_NEAR(lit.y, 1 - burnt, 1e-3);
    EXPECT_NEAR(lit.z, 600 + 1000 * burnt, 1);
    EXPECT_NEAR(after_half_a_second("0", 400).y, 1, 1e-5);

    // The integral of the temperature grows with the volume.
    Scene scene{inert_gas(keys + "1.5")};
    const GasProbe gas{scene};
    gas.set_contents(ball_of({0, 1, 600}, glm::vec3{0}, 0.4F));
    const double volume = gas.total().y;
    scene.play_to(2 * one_step);
    const double outflow = 1.5 * (1 - std::exp(-2 * one_step)) / one_step * volume;
    const float radius = 0.75F;
    EXPECT_NEAR(gas.velocity_at(gas.fields().advecting, {radius + 0.01F, 0.01, 0.01}).x,
                outflow / (4 * half_turn * radius * radius),
                0.15 * outflow / (4 * half_turn * radius * radius));
}

TEST(GasSolver, ItCoolsAndFadesAtItsRates) {
    Scene scene{
        inert_gas(R"("size": [1, 1, 1], "resolution": 8, "cooling": 2, "dissipation": 0.5)")};
    const GasProbe gas{scene};
    gas.set_contents(everywhere({1, 2, 200}));
    scene.play_to(1 + one_step);
    EXPECT_LT(
        distance_between(gas.peak(), {std::exp(-0.5), 2 * std::exp(-0.5), 200 * std::exp(-2)}),
        1e-3);
}

TEST(GasSolver, AHotBallStartsToRiseAtTwoThirdsOfItsBuoyancyInAnyGridsAxes) {
    // The air that it must push aside adds half of its mass.
    for (const char* rotation : {"[0, 0, 0]", "[90, 0, 30]"}) {
        Scene scene{
            inert_gas(fmt::format(R"("size": [2, 2, 2], "resolution": 32, "boundary": "open",
            "buoyancy": 6, "rotation": {})",
                                  rotation))};
        const GasProbe gas{scene};
        gas.set_contents(ball_of({1, 0, 500}, glm::vec3{0}, 0.35F));
        scene.play_to(0.25 + one_step);
        EXPECT_LT(distance_between(gas.centre_of_smoke(), {0, 0.5 * 2 * 0.25 * 0.25, 0}), 0.01)
            << rotation;
    }
}

TEST(GasSolver, GravitySinksSmokeAndFlowsAndTurbulenceMoveIt) {
    const auto centre_after = [](const char* keys, const char* module) {
        Scene scene{
            inert_gas(fmt::format(R"("size": [2, 2, 1], "resolution": 24, "boundary": "open",
            "domain": "sheet"{})",
                                  keys),
                      module)};
        const GasProbe gas{scene};
        gas.set_contents(ball_of({1, 0, 0}, glm::vec3{0}, 0.3F));
        scene.play_to(0.25 + one_step);
        return std::pair{gas.centre_of_smoke(), gas.rms_speed(gas.fields().advecting)};
    };
    // A cylinder's added mass equals its own.
    EXPECT_NEAR(centre_after("", R"({"type": "gravity", "acceleration": [0, -4, 0]})").first.y,
                -0.0625, 0.012);
    EXPECT_NEAR(centre_after("", R"({"type": "current", "velocity": [2, 0, 0]})").first.x,
                2 * (0.25 - (1 - std::exp(-1.25)) / 5), 0.04);
    const double coarse = centre_after(R"(, "turbulence": 5, "turbulence_scale": 0.5)", "").second;
    EXPECT_GT(coarse, 0.05);
    EXPECT_NE(centre_after(R"(, "turbulence": 5, "turbulence_scale": 0.2)", "").second, coarse);
}

TEST(GasSolver, AnExplosionInASealedBoxStaysFinite) {
    Scene scene{
        inert_gas(R"("size": [2, 2, 2], "resolution": 16, "boundary": "closed", "burn_rate": 1000,
        "expansion": 1000, "heat": 100000, "vorticity": 1000, "buoyancy": 1e6)")};
    const GasProbe gas{scene};
    gas.set_contents(ball_of({1, 50, 1000}, glm::vec3{0.1F}, 0.5F));
    scene.play_to(0.5);
    EXPECT_TRUE(
        std::isfinite(gas.rms_speed(gas.fields().velocity) + gas.total().x + gas.total().z));
}

} // namespace
} // namespace mote::test
