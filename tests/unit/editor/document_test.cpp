#include "editor/document/clipboard.hpp"
#include "editor/document/document.hpp"
#include "editor/document/edits.hpp"
#include "effect/analysis/value_bounds.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/limits.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include "editor/gizmos/gizmo_edits.hpp"

#include <gtest/gtest.h>

#include <random>

namespace mote::editor {
namespace {

void set_duration(Document& document, double seconds) {
    Effect effect = document.effect();
    effect.duration = seconds;
    document.change(effect, "change duration");
}

TEST(Document, OneDragIsOneUndoStep) {
    Document document{Effect{}};
    for (const double seconds : {6, 7, 8}) {
        set_duration(document, seconds);
    }
    document.end_gesture();
    set_duration(document, 9);

    document.undo();
    EXPECT_EQ(document.effect().duration, 8);
    EXPECT_EQ(document.undo_label(), "change duration");
    document.undo();
    EXPECT_FALSE(document.modified());
    EXPECT_FALSE(document.undo_label());
    document.redo();
    EXPECT_EQ(document.effect().duration, 8);
    set_duration(document, 3);
    EXPECT_FALSE(document.redo_label());
}

TEST(Document, ADragThatEndsWhereItBeganLeavesNoUndoStep) {
    Document document{Effect{}};
    set_duration(document, 6);
    set_duration(document, Effect{}.duration);
    EXPECT_FALSE(document.undo_label());
}

void edit_at_random(Effect& effect, std::mt19937& random) {
    const auto pick = [&](const auto& list) { return list[random() % list.size()]; };
    std::vector<std::string> ids{""};
    std::vector<Address> parts{{}};
    for_each_emitter(effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        ids.push_back(emitter.id);
        parts.push_back({emitter.id});
        for (const Module& module : emitter.modules) {
            parts.push_back({emitter.id, module.id});
        }
    });
    const std::string id = pick(ids);
    const Address part = pick(parts);
    switch (random() % 11) {
    case 0:
    case 1: remove(effect, part); break;
    case 2: duplicate(effect, part); break;
    case 3: shift(effect, part, random() % 2 == 0 ? -1 : 1); break;
    case 4: move_emitter(effect, part.emitter, {id, static_cast<Side>(random() % 3)}); break;
    case 5:
        static_cast<void>(paste_part(
            effect, {}, {id},
            copy_part(effect, {}, {part.emitter.empty() ? "emitter" : part.emitter, part.module})));
        break;
    case 6: add_emitter(effect, id); break;
    case 7:
        for (const Gizmo& gizmo : build_gizmos(effect, id, 1)) {
            move(effect, gizmo.target, {0.3, -1, 0}, 0);
            rotate(effect, gizmo.target, {0, 0, 1}, 40, 0);
            scale(effect, gizmo.target, {}, 0.7, 0);
        }
        break;
    default: add_module(effect, id, Module{pick(module_catalogue())});
    }
}

TEST(Document, AnyRunOfEditsStaysOpenableAndUndoesWhole) {
    std::mt19937 random{3};
    Document document{starter_effect()};
    std::vector<Effect> history{document.effect()};
    for (int iteration = 0; iteration < 150; ++iteration) {
        Effect effect = document.effect();
        edit_at_random(effect, random);
        const auto reopened = parse_effect(to_json(effect));
        ASSERT_TRUE(reopened) << to_string(reopened.error());
        ASSERT_TRUE(*reopened == effect);
        if (effect != history.back()) {
            history.push_back(effect);
        }
        document.change(effect, "edit");
        document.end_gesture();
    }

    ASSERT_GT(history.size(), 70U);
    for (auto state = history.rbegin(); state != history.rend(); ++state, document.undo()) {
        ASSERT_TRUE(document.effect() == *state);
    }
    while (document.redo_label()) {
        document.redo();
    }
    EXPECT_TRUE(document.effect() == history.back());
}

TEST(Edits, ReparentingRefusesACycleAndTurnsEventsIntoBurstsAtTheTop) {
    Effect effect = test::make_effect(
        R"({"name": "a", "children": [{"name": "b", "spawn": [{"type": "on_death", "count": 7}]}]})");
    EXPECT_FALSE(move_emitter(effect, "a", {"a"}));
    EXPECT_FALSE(move_emitter(effect, "a", {"b"}));
    ASSERT_TRUE(move_emitter(effect, "b", {}));
    const Module& spawner = effect.emitters.at(1).spawn.at(0);
    EXPECT_EQ(spawner.type->id, "burst");
    EXPECT_EQ(value_bounds(spawner, "count", {}).max, 7);
}

TEST(Edits, StopAtTheDepthThatAFileMayHave) {
    Effect effect;
    std::string parent;
    for (int depth = 0; depth < limits::hierarchy_depth; ++depth) {
        parent = add_emitter(effect, parent).value();
    }
    EXPECT_FALSE(add_emitter(effect, parent));
}

TEST(Document, SaveAsKeepsAssetPathsWorkingAlsoAfterAnUndo) {
    const test::Folder folder;
    folder.write("here/a.json",
                 test::effect_text(R"({"renderers": [{"type": "billboard", "texture": "art/x.png"},
                                                                     {"type": "billboard", "texture": "builtin:glow"}]})"));
    Document document = Document::open(folder / "here/a.json").value();
    set_duration(document, 2);
    ASSERT_TRUE(document.save_as(folder / "b.json"));
    EXPECT_FALSE(document.modified());
    EXPECT_TRUE(load_effect(folder / "b.json").value() == document.effect());

    document.undo();
    const auto& renderers = document.effect().emitters[0].renderers;
    EXPECT_EQ(std::get<std::string>(renderers[0]["texture"]), "here/art/x.png");
    EXPECT_EQ(std::get<std::string>(renderers[1]["texture"]), "builtin:glow");
}

TEST(Document, AFailedSaveChangesNothing) {
    const test::Folder folder;
    Document document{Effect{}};
    set_duration(document, 2);
    EXPECT_FALSE(document.save_as(folder / "no such folder/a.json"));
    EXPECT_TRUE(document.modified());
    EXPECT_FALSE(document.path());
}

} // namespace
} // namespace mote::editor
