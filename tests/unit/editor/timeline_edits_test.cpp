#include "editor/document/keyframe_edits.hpp"
#include "editor/document/timeline_edits.hpp"
#include "support/effects.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using namespace editor;
using testing::ElementsAre;
using testing::Pair;

class TimelineEdits : public testing::Test {
protected:
    Effect effect = make_effect(
        R"({"id": "e", "state": "b", "initial": {"size": {"keyframes": [[0, 1], [1, 3], [2, 5]]}, "speed": 7}})",
        R"("states": [{"name": "a", "start": 1, "loop": 0, "next": "b"}, {"name": "b", "loop": 4, "next": "c"}, {"name": "c"}],
           "preview_track": [{"time": 9, "type": "state", "state": "b"}])");

    Quantity& initial(std::string_view name) {
        return std::get<Quantity>(effect.emitters.at(0).initial[name]);
    }
    [[nodiscard]] KeyframeRef size_at(double time) const {
        return {{"e", effect.emitters.at(0).initial.id, "size"}, time};
    }
    std::vector<std::pair<double, double>> keyframes_of(std::string_view name) {
        std::vector<std::pair<double, double>> found;
        for (const Keyframe& keyframe : initial(name).keyframes) {
            found.emplace_back(keyframe.time, keyframe.value.x);
        }
        return found;
    }
};

TEST_F(TimelineEdits, RenamingOrRemovingAStateUpdatesWhatNamesIt) {
    EXPECT_FALSE(rename_state(effect, 1, "c"));
    ASSERT_TRUE(rename_state(effect, 1, "hold"));
    EXPECT_EQ(effect.emitters[0].schedule.state, "hold");
    EXPECT_EQ(effect.preview_track.at(0).state, "hold");
    EXPECT_TRUE(is_state_used(effect, 1));
    remove_state(effect, 1);
    EXPECT_EQ(effect.states.at(0).next, "c");
    EXPECT_TRUE(effect.preview_track.empty());
}

TEST_F(TimelineEdits, ASoundIsAddedInTheStateAtThePlayhead) {
    add_sound_cue(effect, {1.5, predict_states(effect)});
    EXPECT_EQ(effect.sounds.at(0).schedule.state, "b");
    EXPECT_EQ(effect.sounds.at(0).time, 0.5);
}

TEST_F(TimelineEdits, AChangeAtThePlayheadKeysAKeyedValueAndWithAutoKeyAConstant) {
    for (const bool auto_key : {false, true}) {
        PlayheadValues values;
        values.show(effect, {1.5, predict_states(effect)});
        EXPECT_EQ(initial("size").base.x, auto_key ? 9 : 2);
        initial("size").base = glm::dvec4{9};
        initial("speed").base += 1;
        values.commit(effect, auto_key);
        EXPECT_EQ(initial("speed").has_keyframes(), auto_key);
    }
    EXPECT_THAT(keyframes_of("size"),
                ElementsAre(Pair(0, 1), Pair(0.5, 9), Pair(1, 3), Pair(2, 5)));
    EXPECT_THAT(keyframes_of("speed"), ElementsAre(Pair(0, 8), Pair(0.5, 9)));
}

TEST_F(TimelineEdits, MovingThePlayheadIsNoEdit) {
    const Effect before = effect;
    PlayheadValues values;
    values.show(effect, {1.5, predict_states(effect)});
    EXPECT_FALSE(values.commit(effect, true));
    EXPECT_TRUE(effect == before);
}

TEST_F(TimelineEdits, KeyframesMovePastAndOverOthersAndTheLastLeavesAConstant) {
    retime_keyframes(effect, {size_at(0), size_at(1)},
                     [](const KeyframeRef& ref) { return ref.time + 2; });
    EXPECT_THAT(keyframes_of("size"), ElementsAre(Pair(2, 1), Pair(3, 3)));
    remove_keyframes(effect, {size_at(2), size_at(3)});
    EXPECT_FALSE(initial("size").varies());
    EXPECT_EQ(initial("size").base.x, 3);
}

} // namespace
} // namespace mote::test
