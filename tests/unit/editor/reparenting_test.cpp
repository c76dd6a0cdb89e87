#include "editor/document/edits.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::editor {
namespace {

/// Makes "b", which has these members, a child of "a", at [1, 2, 3] and a quarter turn about Z.
Effect with_b_under_a(std::string_view members) {
    Effect effect = test::make_effect(fmt::format(
        R"({{"name": "a", "position": [1, 2, 3], "rotation": [0, 0, 90]}}, {{"name": "b", {}}})",
        members));
    EXPECT_TRUE(move_emitter(effect, "b", {"a"}));
    EXPECT_TRUE(parse_effect(to_json(effect)) == effect);
    return effect;
}

bool is_placed(const Effect& effect, std::string_view members) {
    return find_emitter(effect, "b")->placement ==
           test::make_effect(fmt::format("{{{}}}", members)).emitters[0].placement;
}

TEST(Reparenting, SubtractsTheParentsPositionFromEveryKindOfPosition) {
    for (
        const auto& [before, after] :
        {std::pair{R"("position": [1.1, 0, 0])", R"("position": [0.1, -2, -3])"},
         {R"("position": {"min": 0, "max": 1})",
          R"("position": {"min": [-1, -2, -3], "max": [0, -1, -2]})"},
         {R"("position": {"mean": 0, "deviation": 1})",
          R"("position": {"mean": [-1, -2, -3], "deviation": 1})"},
         {R"("position": {"mean": [4, 0, 0], "curve": [[0, 0], [1, 1]]})",
          R"("position": {"curve": [[0, [-1, -2, -3]], [1, [3, -2, -3]]]})"},
         {R"("position": {"expression": "time"})",
          R"("position": {"expression": "(time) + [-1, -2, -3]"})"},
         {R"("position": {"min": 0, "max": 1, "curve": [[0, 0], [1, 1]]}, "path": [[0, 0, 0], [1, 2, 3]])",
          R"("position": {"min": 0, "max": 1, "curve": [[0, 0], [1, 1]]}, "path": [[-1, -2, -3], [0, 0, 0]])"},
         {R"("position": [5, 0, 0], "inherit": {"position": 0})", R"("position": [5, 0, 0])"},
         {R"("position": [1, 7, 3], "inherit": {"orientation": 1})",
          R"("position": [5, 0, 0], "rotation": [0, 0, -90])"}}) {
        EXPECT_TRUE(is_placed(with_b_under_a(before), after)) << before;
    }
}

TEST(Reparenting, AndBackAgainGivesTheSamePlacement) {
    for (const char* members :
         {R"("position": [0.1, 0.2, 0.7])",
          R"("position": [4, 0, 1], "rotation": [10, 20, 30], "inherit": {"orientation": 1})",
          R"("rotation": [25, 90, 0], "inherit": {"orientation": 1})"}) {
        Effect effect = with_b_under_a(members);
        ASSERT_TRUE(move_emitter(effect, "b", {"a", Side::Before}));
        EXPECT_TRUE(is_placed(effect, members)) << members;
    }
}

TEST(Reparenting, CountsEveryAncestorAndLeavesAReorderedEmitterAlone) {
    Effect effect = test::make_effect(R"(
        {"name": "a", "position": [1, 0, 0], "children": [{"name": "c", "path": [[0, 2, 0], [9, 9, 9]]}]},
        {"name": "d", "position": [0, 0, 4], "children": [{"name": "b"}]})");
    ASSERT_TRUE(move_emitter(effect, "b", {"c"}));
    EXPECT_TRUE(is_placed(effect, R"("position": [-1, -2, 4])"));

    effect = test::make_effect(
        R"({"name": "a", "position": [1, 0, 0], "children": [{"name": "c"}, {"name": "b", "position": {"expression": "time"}}]})");
    ASSERT_TRUE(move_emitter(effect, "b", {"c", Side::Before}));
    EXPECT_TRUE(is_placed(effect, R"("position": {"expression": "time"})"));
}

} // namespace
} // namespace mote::editor
