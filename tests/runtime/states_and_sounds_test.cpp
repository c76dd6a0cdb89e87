#include "runtime/game.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class GameStates : public Game {
protected:
    /// Plays, and describes each event while its strings are still valid.
    static std::vector<std::string> events_of(double seconds) {
        constexpr std::array kinds{"fired", "finished", "state", "sound"};
        std::vector<std::string> described;
        play_and_wait(seconds);
        while (const auto event = context->next_event()) {
            described.push_back(fmt::format("{} {}", kinds.at(event->kind), event->trigger) +
                                (event->kind == MOTE_EVENT_SOUND
                                     ? fmt::format(" {} {} {} at {:.1f}", event->file,
                                                   event->volume, event->pitch, event->position[0])
                                     : ""));
        }
        return described;
    }
};

constexpr std::string_view spell_settings = R"(
    "states": [{"name": "charge", "start": 0.2, "loop": 0, "next": "hold"}, {"name": "hold", "loop": 0.25, "end": 0.5},
               {"name": "release", "start": 0.1, "loop": 0, "end": 0}],
    "sounds": [{"name": "hum", "file": "hum.ogg", "state": "hold", "time": 0.1, "volume": 0.5, "pitch": 2},
               {"name": "fizzle", "state": "hold", "section": "end", "time": 0.4}],
    "preview_track": [{"time": 0.3, "type": "stop"}])";
constexpr std::string_view spell_emitter =
    R"({"state": "release", "section": "start", "spawn": [{"type": "burst", "count": 3}], "initial": {"lifetime": 1}})";

TEST_F(GameStates, AGameDrivesTheStatesHearsTheCuesAndIgnoresThePreviewTrack) {
    const EffectRef effect = load(spell_emitter, spell_settings);
    EXPECT_THAT(effect.states(), ElementsAre("charge", "hold", "release"));
    EXPECT_STREQ(effect.sounds().at(0).file, "hum.ogg");
    const InstanceRef instance = play_at(effect, at(7, 0, 0));
    EXPECT_THAT(events_of(0.6),
                ElementsAre("state charge", "state hold", "sound hum hum.ogg 0.5 2 at 7.0",
                            "sound hum hum.ogg 0.5 2 at 7.0"));
    EXPECT_EQ(instance.info().state, 1);
    EXPECT_TRUE(instance.is_alive()) << "it has no particles, but its state goes on";

    instance.set_state("release");
    EXPECT_THAT(events_of(0.5), ElementsAre("state release", "state ", "sound fizzle  1 1 at 7.0"));
    EXPECT_EQ(instance.info().alive, 3U);
    EXPECT_EQ(instance.info().state, -1);
    EXPECT_THAT(events_of(0.7), ElementsAre("finished "));
    EXPECT_EQ(cost_of([] { run(0.2); }).dispatches, 0U);

    instance.set_state("release");
    EXPECT_THAT(events_of(0.05), ElementsAre("state release"));
    EXPECT_EQ(instance.info().alive, 3U);
}

TEST_F(GameStates, StoppingPlaysTheEndingBeforeTheInstanceFinishesAndKillingDoesNot) {
    const EffectRef effect = load(spell_emitter, spell_settings);
    const InstanceRef instance = effect.play();
    instance.seek(0.5);
    EXPECT_THAT(events_of(0), IsEmpty());
    instance.stop();
    EXPECT_THAT(events_of(0.3), ElementsAre("state "));
    EXPECT_THAT(events_of(0.4), ElementsAre("sound fizzle  1 1 at 0.0", "finished "));

    instance.seek(0.5);
    instance.kill();
    EXPECT_THAT(events_of(1), ElementsAre("finished "));
}

TEST_F(GameStates, AnUnknownStateIsNamed) {
    const InstanceRef instance = load(spell_emitter, spell_settings).play();
    EXPECT_EQ(mote_instance_set_state(context->get(), instance.handle(), "relase"),
              MOTE_ERROR_ARGUMENT);
    EXPECT_THAT(mote_last_error(context->get()),
                testing::HasSubstr(R"(no state "relase". Did you mean "release")"));
}

TEST_F(GameStates, CuesPlayOnTriggersWhereTheyFireAndAfterTheLastParticle) {
    const InstanceRef instance =
        load(
            R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 0.25, "velocity": [8, 0, 0]},
                 "modules": [{"type": "event", "trigger": "pop"}]})",
            R"("loop": false, "sounds": [{"name": "bang", "trigger": "pop"}, {"name": "echo", "time": 1}])")
            .play();
    EXPECT_THAT(events_of(0.5), ElementsAre("fired pop", "sound bang  1 1 at 2.0"));
    instance.trigger("pop", std::array{5.0F, 0.0F, 0.0F}.data());
    EXPECT_THAT(events_of(1),
                ElementsAre("sound bang  1 1 at 5.0", "sound echo  1 1 at 0.0", "finished "));
}

TEST_F(GameStates, StatesThatRepeatSleepAndAChangeOfStateWakesThem) {
    const EffectRef effect = load(spell_emitter, spell_settings);
    const InstanceRef spell = play_at(effect, at(0, 0, -100));
    const InstanceRef cycle = play_at(load(R"({"spawn": [{"type": "rate"}]})", R"("states": [
        {"name": "a", "duration": 0.1, "next": "b"}, {"name": "b", "duration": 0.1, "next": "a"}])"),
                                      at(0, 0, -100));
    context->set_budget({.sleep_distance = 50});
    const auto play_frames = [this](int frames) {
        for (; frames > 0; --frames) {
            frame();
            play_and_wait(1.0 / 60);
        }
    };
    play_frames(25);
    EXPECT_TRUE(spell.info().asleep);
    EXPECT_TRUE(cycle.info().asleep);
    spell.set_state("release");
    play_frames(10);
    EXPECT_EQ(spell.info().alive, 3U);
}

} // namespace
} // namespace mote::test
