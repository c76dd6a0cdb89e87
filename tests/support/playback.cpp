#include "support/playback.hpp"

#include "sim/timeline.hpp"

#include <gtest/gtest.h>

namespace mote::test {

std::vector<int> birth_steps(Scene& scene, std::string_view emitter) {
    const auto tick = static_cast<double>(scene.simulation().instance({}).tick);
    std::vector<int> steps;
    for (const ParticleRecord& particle : scene.particles(emitter)) {
        steps.push_back(
            static_cast<int>(std::floor(tick - particle.age * scene.effect.step_rate + 1e-2)));
    }
    return steps;
}

void expect_repeatable(Scene& scene, double seconds) {
    Simulation& simulation = scene.simulation();
    const double steps = std::round(seconds * scene.effect.step_rate);
    const Particles played = scene.play_to(seconds).all_particles();
    ASSERT_FALSE(played.empty());
    for (const double frame_rate : {23, 144}) {
        simulation.restart({});
        while (simulation.instance({}).clock.playhead + scene.effect.step_rate / frame_rate <
               steps) {
            simulation.advance(1 / frame_rate);
        }
        EXPECT_TRUE(scene.play_to(seconds).all_particles() == played) << frame_rate << " fps";
    }
    simulation.restart({});
    Timeline timeline{simulation, {}};
    for (const double from : {steps + 45, steps / 3, 0.0}) {
        for (const double target : {from, steps}) {
            timeline.seek(target);
            timeline.step_toward_target(10000);
        }
        EXPECT_TRUE(scene.all_particles() == played) << "after a seek from step " << from;
    }
}

} // namespace mote::test
