#include "editor/document/clipboard.hpp"
#include "editor/document/curve_edits.hpp"
#include "editor/document/dropped_files.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/preferences.hpp"
#include "editor/document/presets.hpp"
#include "editor/document/recovery.hpp"
#include "editor/viewport/handling.hpp"
#include "effect/doubts.hpp"
#include "effect/effect_file.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

namespace mote::editor {
namespace {

TEST(Clipboard, CarriesAnEmitterItsParametersAndItsAssetsToAnotherEffect) {
    const Effect source = test::make_effect(
        R"({"name": "a", "initial": {"size": {"expression": "big"}}, "children": [{"name": "b"}],
            "renderers": [{"type": "billboard", "texture": "art/x.png"}]})",
        R"("parameters": {"big": {"value": 2}, "unused": {"value": 1}})");
    Effect target = test::make_effect(R"({"name": "a"})", R"("parameters": {"big": {"value": 7}})");
    const auto pasted = paste_part(target, "/fx/two", {"a"}, copy_part(source, "/fx/one", {"a"}));
    ASSERT_TRUE(pasted) << to_string(pasted.error());
    const Emitter& copy = target.emitters.at(1);
    EXPECT_EQ(copy.id, "a_2");
    EXPECT_EQ(copy.children.at(0).name, "b");
    EXPECT_TRUE(copy.renderers.at(0)["texture"] == Value{"../one/art/x.png"});
    EXPECT_EQ(target.parameters.size(), 2U);
    EXPECT_EQ(target.parameters.at(std::get<Quantity>(copy.initial["size"]).expression).value.x, 2);
    EXPECT_TRUE(parse_effect(to_json(target)));
}

TEST(Clipboard, CarriesAModuleFile) {
    const test::Folder folder;
    folder.write("one/m.glsl", R"(/* {"id": "mine", "stage": "force", "description": ""} */)");
    const Effect source = test::make_effect(R"({"name": "a", "modules": [{"type": "mine"}]})",
                                            R"("module_files": ["m.glsl"])", folder / "one");
    Effect target;
    for (int time = 0; time < 2; ++time) {
        ASSERT_TRUE(
            paste_part(target, folder.path(), {}, copy_part(source, folder / "one", {"a"})));
    }
    ASSERT_EQ(target.module_files.size(), 1U);
    EXPECT_EQ(target.module_files[0]->file, "one/m.glsl");
    EXPECT_TRUE(parse_effect(to_json(target), folder.path()).value() == target);
}

TEST(Clipboard, RefusesOtherTextAndChangesNothing) {
    Effect effect = starter_effect();
    for (const char* text :
         {"", "hello", "[1]", R"({"type": "gravty"})", R"({"type": "on_death"})"}) {
        EXPECT_FALSE(paste_part(effect, {}, {"emitter"}, text)) << text;
    }
    EXPECT_TRUE(effect == starter_effect());
    EXPECT_TRUE(paste_part(effect, {}, {"emitter"}, R"({"type": "gravity"})"));
}

void expect_alike(const Curve& a, const Curve& b, const char* name) {
    for (int i = 0; i <= 50; ++i) {
        EXPECT_LT(glm::distance(a.at(i / 50.0), b.at(i / 50.0)), 5e-3) << name << " at " << i;
    }
}

TEST(CurveEdits, ANewKeyLeavesTheShapeAlone) {
    for (const auto& [name, shape] : curve_shapes()) {
        Curve curve = shape;
        EXPECT_EQ(curve.keys.at(insert_key(curve, 0.37)).t, 0.37);
        expect_alike(curve, shape, name);
    }
}

TEST(CurveEdits, KeysKeepTheirOrderAndTheirRange) {
    Curve curve{.keys = {{0, glm::dvec4{0}},
                         {0.25, glm::dvec4{0.5}},
                         {0.5, glm::dvec4{1}},
                         {0.75, glm::dvec4{0}}}};
    move_keys(curve, {1, 2}, 5, glm::dvec4{5}, {0, 2});
    EXPECT_NEAR(curve.keys[1].t, 0.5, 0.01);
    EXPECT_LE(curve.keys[2].t, 0.75);
    EXPECT_EQ(curve.keys[2].value.x, 2);
    remove_keys(curve, {0, 1, 2, 3});
    EXPECT_EQ(curve.keys.size(), 1U);
}

TEST(CurveEdits, AGradientSplitsIntoColourAndAlphaAndJoinsAgain) {
    for (const auto& [name, shape] : gradient_shapes()) {
        expect_alike(join_gradient(split_gradient(shape)), shape, name);
    }
    const GradientParts parts = split_gradient(
        {.keys = {{0, {8, 0, 0, 0}}, {0.25, {6, 0, 1, 1}}, {1, {0, 0, 4, 0}}}, .scalar = false});
    EXPECT_EQ(parts.color.keys.size(), 2U);
    EXPECT_EQ(parts.alpha.keys.size(), 3U);
}

TEST(Handles, TurnAnEmitterAboutTheWorldsAxesHoweverItStands) {
    Effect effect = starter_effect();
    std::mt19937 random{5};
    const auto angles = [&] {
        return glm::dvec3{std::get<Quantity>(effect.emitters[0].placement["rotation"]).first};
    };
    for (int turn = 0; turn < 100; ++turn) {
        const glm::dvec3 axis = glm::dmat3{1}[static_cast<int>(random() % 3)];
        const auto degrees = static_cast<double>(random() % 12 * 15);
        const glm::dmat3 wanted = turn_of(axis * degrees) * turn_of(angles());
        rotate(effect, sketch_effect(effect, "emitter", 1).at(0).hold, axis, degrees, 0);
        for (int column = 0; column < 3; ++column) {
            ASSERT_LT(glm::distance(turn_of(angles())[column], wanted[column]), 1e-3) << turn;
        }
    }
}

TEST(Handles, EveryModuleWithAPlaceHasOneThatMovesIt) {
    int moved = 0;
    for (const ModuleTypePtr& type : module_catalogue()) {
        Effect effect = starter_effect();
        if (std::ranges::count(type->parameters, "position", &Parameter::name) == 0 ||
            !add_module(effect, "emitter", Module{type})) {
            continue;
        }
        const auto place = [&] {
            return std::get<Quantity>(effect.emitters[0].modules.back()["position"]).first;
        };
        const glm::dvec4 before = place();
        for (const Sketch& sketch : sketch_effect(effect, "emitter", 1)) {
            move(effect, sketch.hold, {0, 0, 2}, 0);
        }
        EXPECT_EQ(place().z, before.z + 2) << type->id;
        ++moved;
    }
    EXPECT_GE(moved, 10);
}

TEST(Fields, EachHasADescriptionAndEachNumberADragRange) {
    for (const ModuleTypePtr& type : module_catalogue()) {
        for (const Parameter& field : type->parameters) {
            EXPECT_NE(field.description, "") << type->id << "." << field.name;
            EXPECT_TRUE(field.components() == 0 || field.slider.min < field.slider.max)
                << type->id << "." << field.name;
        }
    }
}

TEST(Problems, NameTheFieldThatKeepsAnEmitterFromShowing) {
    const auto doubt_of = [](std::string_view rate, std::string_view initial) {
        const auto doubts = doubts_about(test::make_effect(fmt::format(
            R"({{"spawn": [{{"type": "rate", "rate": {}}}], "initial": {{{}}}, "renderers": [{{"type": "billboard"}}]}})",
            rate, initial)));
        return doubts.empty() ? "" : doubts[0].where.module + "." + doubts[0].where.parameter;
    };
    EXPECT_EQ(doubt_of("1", ""), "");
    EXPECT_EQ(doubt_of(R"({"min": 0, "max": 1})", ""), "");
    EXPECT_EQ(doubt_of("0", ""), "rate.rate");
    EXPECT_EQ(doubt_of("1", R"("size": 0)"), "initial.size");
    EXPECT_EQ(doubt_of("1", R"("color": [1, 1, 1, 0])"), "initial.color");
    EXPECT_EQ(doubt_of("1", R"("color": [0, 0, 0, 1])"), "initial.color");
}

TEST(DroppedFiles, BecomeTheTextureOrAModule) {
    Effect effect = starter_effect();
    use_asset(effect, "emitter", roles_for("A.PNG").at(0), "A.PNG");
    use_asset(effect, "emitter", roles_for("b.fga").at(0), "b.fga");
    ASSERT_EQ(effect.emitters[0].renderers.size(), 1U);
    EXPECT_TRUE(effect.emitters[0].renderers[0]["texture"] == Value{"A.PNG"});
    EXPECT_TRUE(effect.emitters[0].modules.back()["field"] == Value{"b.fga"});
    EXPECT_EQ(roles_for("c.glb").size(), 4U);
    EXPECT_TRUE(roles_for("d.txt").empty());
}

TEST(Presets, EachHasAThumbnail) {
    for (const Preset& preset : presets()) {
        EXPECT_TRUE(thumbnail_of(preset)) << preset.file << ": run scripts/gallery";
    }
}

TEST(Settings, AreKeptAndADamagedFileIsLeftAlone) {
    const test::Folder folder;
    Preferences preferences{.left_width = 20.5, .snapping = true};
    preferences.note_recent("/a \"b\"\n/火.json");
    SettingsFile{folder / "new/settings.json"}.keep(preferences);
    EXPECT_TRUE(SettingsFile{folder / "new/settings.json"}.preferences() == preferences);

    folder.write("bad.json", R"({"left_width": "wide"})");
    SettingsFile damaged{folder / "bad.json"};
    damaged.keep(preferences);
    EXPECT_THAT(to_string(damaged.faults()), testing::HasSubstr("bad.json: left_width: "));
    EXPECT_EQ(folder.read("bad.json"), R"({"left_width": "wide"})");
}

TEST(Recovery, KnowsThatTheFileHasSinceChangedAndThatADeletedOneIsUnsaved) {
    const test::Folder folder;
    folder.write("a.json", test::effect_text(""));
    Document document = Document::open(folder / "a.json").value();
    document.change(starter_effect(), "edit");
    ASSERT_TRUE(Autosave{folder / "recovery"}.keep(document));
    folder.write("a.json", test::effect_text("{}"));
    EXPECT_TRUE(
        Autosave::find_abandoned(folder / "recovery").value().recover().value().changed_on_disk());

    document.undo();
    std::filesystem::remove(folder / "a.json");
    document.look_for_file();
    EXPECT_TRUE(document.modified());
}

TEST(Recovery, OffersOnlyWhatNoRunningWindowHolds) {
    const test::Folder folder;
    Document document{Effect{}, folder.path()};
    document.change(starter_effect(), "edit");
    std::optional<Autosave> running{folder / "recovery"};
    ASSERT_TRUE(running->keep(document));
    EXPECT_FALSE(Autosave::find_abandoned(folder / "recovery"));

    running.reset();
    const Document recovered =
        Autosave::find_abandoned(folder / "recovery").value().recover().value();
    EXPECT_TRUE(recovered.effect() == starter_effect());
    EXPECT_TRUE(recovered.modified());
    EXPECT_TRUE(std::filesystem::equivalent(recovered.folder(), folder.path()));
}

} // namespace
} // namespace mote::editor
