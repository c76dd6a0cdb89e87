#include "sim/timeline.hpp"
#include "support/gas.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numbers>

namespace mote::test {
namespace {

using testing::HasSubstr;

std::string source_particle(std::string_view keys, std::string_view initial) {
    return single_particle(fmt::format(R"({{"type": "gas_source", {}}})", keys), initial);
}

TEST(GasCoupling, ASourceAddsTheSameAmountsAtAnyResolutionSizeAndSpeed) {
    // The integral of 1 - smoothstep(0.5, 1, r) over a unit ball.
    constexpr double kernel = 4 * std::numbers::pi * 0.15;
    for (const auto& [resolution, size, speed] :
         {std::tuple{16, 1.0, 0}, {40, 1.0, 0}, {24, 0.1, 0}, {40, 0.4, 6}}) {
        Scene scene{inert_gas(fmt::format(
                        R"("size": [2, 4, 2], "resolution": {}, "ignition": 2000)", resolution)) +
                    "," +
                    source_particle(R"("smoke": 30, "fuel": 60, "temperature": 900, "coupling": 0)",
                                    fmt::format(R"("size": {}, "speed": {})", size, speed))};
        const GasProbe gas{scene};
        scene.play_to(13.0 / 60);
        const double expected = 30 * 0.2 * kernel * std::pow(size / 2, 3);
        EXPECT_NEAR(gas.total().x / expected, 1, 0.08) << resolution << " " << size;
        EXPECT_NEAR(gas.total().y / gas.total().x, 2, 0.02);
        EXPECT_LE(gas.peak().z, 901);
        EXPECT_TRUE(size * resolution < 40 || gas.peak().z > 899);
    }
}

TEST(GasCoupling, ASourceFarSmallerThanACellStillLightsItsFuel) {
    Scene scene{inert_gas(R"("size": [4, 4, 4], "resolution": 8, "burn_rate": 1000, "soot": 1)") +
                "," +
                source_particle(R"("fuel": 100, "coupling": 0)", R"("size": 0.2, "speed": 0)")};
    const GasProbe gas{scene};
    scene.play_to(0.2);
    EXPECT_GT(gas.total().x, 10 * gas.total().y);
}

TEST(GasCoupling, ADenseBurstDragsTheGasAtItsOwnSpeed) {
    Scene scene{inert_gas(R"("size": [4, 4, 4], "resolution": 8, "boundary": "open")") + R"(,
        {"spawn": [{"type": "burst", "count": 8000}], "initial": {"lifetime": 1, "size": 1.6, "speed": 0},
         "modules": [{"type": "gas_source", "fuel": 0, "temperature": 0, "coupling": 60, "velocity": [10, 0, 0]}]})"};
    const GasProbe gas{scene};
    scene.play_to(0.2);
    EXPECT_NEAR(gas.velocity_at(gas.fields().velocity, glm::vec3{0.01F}).x, 10, 1);
}

TEST(GasCoupling, ItsSmokeOutlastsAChangeOfStepRate) {
    Scene scene{inert_gas(R"("size": [2, 2, 2], "resolution": 8)")};
    const GasProbe gas{scene};
    gas.set_contents(everywhere({1, 0, 0}));
    scene.play_to(0.2);
    scene.effect.step_rate = 120;
    scene.apply();
    scene.play_to(0.3);
    EXPECT_NEAR(gas.total().x, 8, 0.01);
}

TEST(GasCoupling, ASourceDrivesOnlyTheGasThatItNames) {
    std::string other = inert_gas(R"("size": [2, 2, 2], "resolution": 16, "boundary": "open")");
    other.replace(other.find("gas"), 3, "other");
    const auto jet_speed = [&](const char* named) {
        Scene scene{inert_gas(R"("size": [2, 2, 2], "resolution": 16, "boundary": "open")") + "," +
                    other + "," +
                    source_particle(fmt::format(R"("emitter": "{}", "fuel": 0, "temperature": 0,
                        "coupling": 200, "velocity": [1.5, 0, 0])",
                                                named),
                                    R"("size": 0.8, "speed": 0)")};
        const GasProbe gas{scene};
        scene.play_to(0.3);
        return gas.velocity_at(gas.fields().velocity, glm::vec3{0.01F}).x;
    };
    EXPECT_NEAR(jet_speed("gas"), 1.5, 0.15);
    EXPECT_EQ(jet_speed("other"), 0);
}

TEST(GasCoupling, AFlowCarriesAParticleRoundAVortexAndDragByItsMass) {
    const auto after = [](const char* module, double seconds) {
        Scene scene{
            inert_gas(
                R"("size": [4, 4, 1], "resolution": 48, "boundary": "closed", "domain": "sheet")") +
            "," +
            single_particle(module, R"("speed": 0, "mass": 2)", R"("position": [0.5, 0, 0])")};
        const GasProbe gas{scene};
        gas.set_velocity([](glm::vec3 at) {
            return 2 * (1 - glm::smoothstep(1.0F, 1.9F, glm::length(at))) *
                   glm::vec3{-at.y, at.x, 0};
        });
        return scene.play_to(seconds + 1.0 / 60).only_particle("emitter");
    };
    EXPECT_LT(distance_between(after(R"({"type": "gas_flow", "emitter": "gas"})", 1).position,
                               {0.5 * std::cos(2), 0.5 * std::sin(2), 0}),
              0.01);
    EXPECT_NEAR(after(R"({"type": "gas_flow", "strength": 0.5})", 0.1).velocity.y, 0.5, 0.01);
    EXPECT_NEAR(after(R"({"type": "gas_drag", "emitter": "gas", "coupling": 6})", 0.1).velocity.y,
                1 - std::exp(-0.3), 0.01);
}

TEST(GasCoupling, ItStaysBehindAMovingInstanceUnlessItIsInLocalSpace) {
    for (const auto& [space, expected] : {std::pair{"world", -0.5}, {"local", 0.0}}) {
        Scene scene{inert_gas(
            R"("size": [3, 2, 1], "resolution": 32, "boundary": "open", "domain": "sheet")", "",
            fmt::format(R"("space": "{}")", space))};
        const GasProbe gas{scene};
        gas.set_contents(ball_of({1, 0, 0}, glm::vec3{0}, 0.3F));
        scene.simulation().set_transform_path({}, [](double steps) {
            glm::mat4 transform{1};
            transform[3].x = static_cast<float>((steps - 1) / 60);
            return transform;
        });
        scene.play_to(31.0 / 60);
        EXPECT_NEAR(gas.centre_of_smoke().x, expected, 0.01) << space;
    }
}

const std::string small_fire = R"({"name": "fire", "spawn": [{"type": "rate", "rate": 30}],
    "initial": {"size": 0.5, "lifetime": 0.3, "spread": 60},
    "modules": [{"type": "gas", "size": [2, 3, 2], "position": [0, 1, 0], "resolution": 20, "detail": 1,
                 "dissipation": 12, "cooling": 8, "resolution_low": 0.4, "resolution_medium": 0.5, "resolution_high": 0.75},
                {"type": "gas_source", "fuel": 20}, {"type": "gas_drag"}]})";

/// Returns one instance's part of every buffer that a gas keeps.
std::vector<std::uint32_t> bits_of(Scene& scene, std::size_t instance = 0) {
    std::vector<std::uint32_t> bits;
    const GasFields& fields = GasProbe{scene}.fields();
    for (const gpu::Buffer* buffer : fields.state()) {
        const std::size_t words = buffer->bytes() / 4 / fields.instances;
        std::ranges::copy(buffer->read<std::uint32_t>(instance * words, words),
                          std::back_inserter(bits));
    }
    return bits;
}

TEST(GasRepeatability, SeekingAndOtherInstancesGiveTheSameBits) {
    Scene played{small_fire};
    const std::vector<std::uint32_t> expected = bits_of(played.play_to(0.7));
    ASSERT_GT(GasProbe{played}.peak().z, 500);

    Scene seeking{small_fire};
    Timeline timeline{seeking.simulation(), {}};
    timeline.budget = 3 * seeking.simulation().checkpoint_bytes() / 2;
    for (const double steps : {70.0, 10.0, 42.0}) {
        timeline.seek(steps);
        timeline.step_toward_target(1000);
        EXPECT_LE(timeline.bytes(), timeline.budget);
    }
    EXPECT_TRUE(bits_of(seeking) == expected);
    EXPECT_TRUE(seeking.all_particles() == played.all_particles());

    // The second instance makes the buffers grow, and each is paused while the other plays.
    Scene crowded{small_fire};
    crowded.play_to(0.3);
    const InstanceId second = crowded.simulation().add_instance(crowded.effect.seed);
    crowded.simulation().play_to(second, 42);
    EXPECT_TRUE(bits_of(crowded.play_to(0.7)) == expected);
    EXPECT_TRUE(bits_of(crowded, 1) == expected);
}

TEST(GasQuality, EachLevelHasItsResolutionAndAChangeKeepsTheSmoke) {
    Scene scene{small_fire};
    const GasProbe gas{scene};
    for (const auto& [quality, resolution] : {std::pair{Quality::High, 15},
                                              {Quality::Medium, 10},
                                              {Quality::Low, 8},
                                              {Quality::Ultra, 20}}) {
        gas.set_contents(ball_of({1, 0, 0}, {0, 1, 0}, 0.7F));
        const double smoke = gas.total().x;
        scene.simulation().set_quality(quality);
        EXPECT_EQ(gas.grid().resolution(), resolution);
        EXPECT_NEAR(gas.total().x / smoke, 1, 0.15);
    }
}

TEST(GasLimits, AGridThatIsTooLargeIsRefusedWithAResolutionThatFits) {
    const auto refusal = [](int resolution) {
        const Folder folder;
        FileAssets assets{folder.path()};
        const auto player =
            Player::create(gpu(),
                           make_effect(inert_gas(
                               fmt::format(R"("size": [1, 1, 1], "resolution": {})", resolution))),
                           assets);
        return player ? "" : to_string(player.error());
    };
    const std::string text = refusal(1024);
    EXPECT_THAT(text, HasSubstr(R"(emitter "gas": a gas of 1024x1024x1024 cells is too large)"));
    const int fits = std::stoi(text.substr(text.find("resolution of ") + 14));
    EXPECT_THAT(fits, testing::AllOf(testing::Ge(64), testing::Le(406)));
    EXPECT_THAT(refusal(fits + 1), HasSubstr(fmt::format("a resolution of {} would fit", fits)));
}

} // namespace
} // namespace mote::test
