#include "runtime/game.hpp"

namespace mote::test {
namespace {

TEST_F(Game, AGasIsDrawnAfterItsParticlesHaveDiedAndItsInstanceFinishesOnceItHasFaded) {
    const InstanceRef instance = play_at(load(R"({"spawn": [{"type": "burst", "count": 1}],
        "initial": {"lifetime": 0.1, "speed": 0, "size": 1.5},
        "modules": [{"type": "gas", "position": [0, 0, 0], "size": [3, 3, 3], "resolution": 12, "dissipation": 8, "cooling": 20},
                    {"type": "gas_source", "smoke": 20, "fuel": 0, "temperature": 0}],
        "renderers": [{"type": "gas_volume", "smoke_opacity": 20, "smoke_color": [0, 0, 0, 1]}]})",
                                              R"("loop": false, "duration": 0.1)"),
                                         at(20, 0, 0));
    look({20, 0, 8}, {20, 0, 0});
    const auto finishes_within = [&](double seconds) {
        return std::ranges::count(run(seconds), MOTE_EVENT_FINISHED, &mote_event::kind) > 0;
    };
    EXPECT_FALSE(finishes_within(0.3));
    EXPECT_TRUE(particles_of(instance).empty());
    // The game's wall is in front of the right half.
    const Image shown = frame(1, 5);
    EXPECT_LT((shown[size / 2 - glm::ivec2{2, 0}].r), 0.2);
    EXPECT_EQ((shown[size / 2 + glm::ivec2{2, 0}].r), 1);
    EXPECT_TRUE(finishes_within(1.2));
}

} // namespace
} // namespace mote::test
