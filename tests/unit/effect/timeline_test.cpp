#include "effect/analysis/activity.hpp"
#include "effect/analysis/warnings.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view visible =
    R"({"spawn": [{"type": "rate"}], "renderers": [{"type": "billboard"}]})";

TEST(TimelineFile, StatesKeyframesSoundsAndTheTrackAreSavedAsTheyWereRead) {
    const Effect effect = make_effect(
        R"({"state": "b", "section": "end", "bone": "head", "position": {"keyframes": [[0, [0, 0, 0], "hold"], [0.5, [1, 2, 3]]]},
            "initial": {"size": {"keyframes": [[0, 1, "smooth"], [2, 3]], "curve": [[0, 1], [1, 0]]}}})",
        R"("states": [{"name": "a", "start": 2, "trigger": "go", "next": "b"}, {"name": "b", "duration": 3}],
           "parameters": {"tint": [1, 1, 1, 1]}, "character": {"clip": "run", "speed": 2},
           "sounds": [{"name": "s", "file": "builtin:impact", "time": 0.5, "state": "a", "section": "start", "pitch": 2}],
           "preview_track": [{"time": 1, "type": "parameter", "parameter": "tint", "value": [1, 0, 0, 1], "duration": 2},
                             {"time": 0.5, "type": "move", "position": [1, 2, 3]}, {"time": 3, "type": "stop"}])");
    EXPECT_EQ(effect.preview_track.at(0).value, glm::dvec4(1, 0, 0, 1));
    EXPECT_EQ(
        std::get<Quantity>(effect.emitters.at(0).placement["position"]).keyframes.at(0).easing,
        Easing::Hold);
    EXPECT_TRUE(parse_effect(to_json(effect)).value() == effect);
}

TEST(TimelineFile, EachMistakeIsNamedAtItsPlace) {
    const auto errors_in = [](std::string_view emitter, std::string_view settings) {
        const auto effect = parse_effect(effect_text(emitter, settings));
        return effect ? "no fault" : to_string(effect.error());
    };
    for (const auto& [keyframes, message] : {std::pair{"[[1, 1], [0.5, 2]]", "size.keyframes[1]"},
                                             {"[]", "size.keyframes"},
                                             {"[[0]]", "size.keyframes[0]"},
                                             {"[[0, [1, 2, 3]]]", "size.keyframes[0]"},
                                             {R"([[0, 1, "ease_ot"]])", "ease_out"}}) {
        EXPECT_THAT(
            errors_in(fmt::format(R"({{"initial": {{"size": {{"keyframes": {}}}}}}})", keyframes),
                      ""),
            HasSubstr(message))
            << keyframes;
    }
    const std::string too_many =
        fmt::format(R"("sounds": [{}])", fmt::join(std::vector<std::string>(33, "{}"), ","));
    for (const auto& [settings, message] :
         {std::pair{R"("states": [{"name": "a"}, {"name": "a"}])", "states[1]"},
          {R"("states": [{"name": "a", "start": -1}])", "states[0].start"},
          {R"("preview_track": [{"type": "triger"}])", R"(Did you mean "trigger")"},
          {R"("preview_track": [{"type": "stop", "position": [1, 2, 3]}])",
           "preview_track[0].position"},
          {too_many.c_str(), "32"}}) {
        EXPECT_THAT(errors_in("", settings), HasSubstr(message)) << settings;
    }
}

TEST(TimelineWarnings, NameWhatWouldNeverPlay) {
    const auto warnings_for = [](const std::string& settings) {
        const Effect effect = make_effect(visible, R"("states": [{"name": "hold"}], )" + settings);
        return to_string(to_diagnostics(find_warnings(effect), effect));
    };
    EXPECT_EQ(
        warnings_for(
            R"("sounds": [{"state": "hold", "time": 0.9}], "preview_track": [{"type": "state", "state": "hold"}])"),
        "");
    for (const auto& [settings, cause] :
         {std::pair{R"("sounds": [{"state": "hodl"}])", R"(Did you mean "hold")"},
          {R"("sounds": [{"state": "hold", "section": "start"}])", "has no length"},
          {R"("sounds": [{"state": "hold", "time": 1}])", "not within its schedule"},
          {R"("sounds": [{"section": "end"}])",
           "sounds[0].state: the sound \"sound\" has a section but no state"},
          {R"("parameters": {"heat": {"value": 1, "max": 2}},
              "preview_track": [{"type": "parameter", "parameter": "heat", "value": 3}])",
           "preview_track[0].value: 3 is outside"},
          {R"("preview_track": [{"type": "trigger"}])", "names no trigger"},
          {R"("preview_track": [{"type": "trigger", "trigger": "go"}])", R"("go")"},
          {R"("preview_track": [{"type": "parameter", "parameter": "heat", "value": 1}])",
           R"("heat")"}}) {
        EXPECT_THAT(warnings_for(settings), HasSubstr(cause)) << settings;
    }
}

TEST(PredictedStates, FollowTimesTriggersAndTheLastRequestOfAStep) {
    const Effect effect = make_effect(
        visible,
        R"("states": [{"name": "a", "start": 1, "loop": 0, "next": "b"}, {"name": "b", "trigger": "go", "next": "c"}, {"name": "c"}],
           "preview_track": [{"time": 0.5, "type": "trigger", "trigger": "go"}, {"time": 2, "type": "trigger", "trigger": "go"},
                             {"time": 3, "type": "state", "state": "a"}, {"time": 3, "type": "state", "state": "b"},
                             {"time": 3, "type": "trigger", "trigger": "go"}, {"time": 5, "type": "stop"}])");
    std::string visits;
    for (const StateVisit& visit : predict_states(effect)) {
        visits += fmt::format("{} {}-{}, ", effect.states[visit.state].name,
                              std::abs(visit.entered), visit.left.value());
    }
    EXPECT_EQ(visits, "a 0-1, b 1-2, c 2-3, b 3-5, ");
}

TEST(TimelineWarnings, NameAnEmitterThatCannotDoWhatItSays) {
    for (const auto& [emitter, cause] :
         {std::pair{R"({"spawn": [{"type": "burst", "time": 0.8}]})", "stop the effect at 0.5 s"},
          {R"({"state": "a", "position": {"keyframes": [[0, [0, 0, 0]], [3, [1, 0, 0]]]}})",
           "starts again, at 1 s"},
          {R"({"children": [{"bone": "head"}]})", "the bone's position is added"},
          {R"({"modules": [{"type": "event", "trigger": "hit"}]})", R"(Did you mean "hit")"}}) {
        const Effect effect =
            make_effect(emitter, R"("states": [{"name": "a", "duration": 0.5, "trigger": "hti"}])");
        EXPECT_THAT(to_string(to_diagnostics(find_warnings(effect), effect)), HasSubstr(cause));
    }
}

TEST(PreviewDuration, LastsUntilTheLastParticleOfTheLastStateHasDied) {
    const auto duration_of = [](std::string_view emitters, const std::string& more = "") {
        return preview_duration(make_effect(emitters, R"("loop": false, "duration": 8, "states": [
            {"name": "a", "trigger": "pop", "next": "b"}, {"name": "b", "start": 0.5, "loop": 0}])" +
                                                          more));
    };
    const auto burst = [](std::string_view keys, double lifetime) {
        return fmt::format(
            R"({{{}, "spawn": [{{"type": "burst"}}], "initial": {{"lifetime": {}}}}})", keys,
            lifetime);
    };
    const std::string in_b = R"("state": "b", "section": "start")";
    const std::string enter_b = R"(, "preview_track": [{"time": 1, "type": "state", "state": "b"})";
    EXPECT_NEAR(duration_of(burst(in_b, 6), enter_b + "]"), 7, 1e-9);
    EXPECT_NEAR(
        duration_of(burst(in_b, 6), enter_b + R"(, {"time": 3, "type": "state", "state": "b"}])"),
        9, 1e-9);
    EXPECT_NEAR(duration_of(burst(in_b + R"(, "modules": [{"type": "kill_on_stop"}])", 1000),
                            enter_b + "]"),
                1.5, 1e-9);
    EXPECT_NEAR(
        duration_of(
            burst(
                in_b +
                    R"(, "children": [{"spawn": [{"type": "on_death"}], "initial": {"lifetime": 3}}])",
                2),
            enter_b + "]"),
        6, 1e-9);
    EXPECT_NEAR(
        duration_of(R"({"spawn": [{"type": "burst", "time": 5}], "initial": {"lifetime": 1}})"), 6,
        1e-9);
    EXPECT_NEAR(duration_of(burst(R"("modules": [{"type": "event", "trigger": "pop"}])", 4) + ',' +
                            burst(in_b, 3)),
                7, 0.02);
}

} // namespace
} // namespace mote::test
