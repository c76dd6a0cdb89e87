#include "editor/document/selection_edits.hpp"

#include "editor/document/clipboard.hpp"
#include "editor/document/templates.hpp"
#include "editor/document/value_clipboard.hpp"
#include "effect/composition/flatten.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

using test::make_effect;

glm::dvec3 place_of(const Effect& effect, const std::string& id) {
    return find_emitter(flatten(effect).effect, id)->placement.get(keys::placement::position).base;
}

TEST(SelectionEdits, AnEditReachesWhatTheOthersShare) {
    Effect effect = make_effect(
        R"({"id": "a", "position": [1, 2, 3], "modules": [{"type": "drag"}, {"type": "gravity"}]},
        {"id": "b", "name": "b", "position": [4, 5, 6], "modules": [{"type": "gravity"}, {"type": "drag", "id": "mine"}]},
        {"id": "c"}, {"type": "group", "id": "g"})");
    const Emitter before = effect.emitters[0];
    Emitter& edited = effect.emitters[0];
    edited.name = "renamed";
    edited.delay = 2;
    std::get<Quantity>(edited.placement["position"]).base.y = 9;
    edited.modules[0]["coefficient"] = Quantity::constant(7);
    remove(effect, {"a", "gravity"});
    const Emitter halfway = edited;
    mirror_edit(effect, before, halfway, {"b", "g"});
    add_module(effect, "a", Module{module_ids::spin});
    mirror_edit(effect, halfway, Emitter{edited}, {"b", "g"});

    const Emitter& other = effect.emitters[1];
    EXPECT_EQ(other.name, "b");
    EXPECT_EQ(other.delay, 2);
    EXPECT_EQ(place_of(effect, "b"), glm::dvec3(4, 9, 6));
    ASSERT_EQ(other.modules.size(), 2U);
    EXPECT_EQ(other.modules[0].number("coefficient"), 7);
    EXPECT_EQ(other.modules[1].type->id, "spin");
    EXPECT_TRUE(effect.emitters[2].modules.empty());
    EXPECT_TRUE(parse_effect(to_json(effect)).value() == effect);
}

TEST(SelectionEdits, EachEmitterKeepsWhatTheEditDidNotTouch) {
    Effect effect = make_effect(
        R"({"id": "a", "spawn": [{"type": "rate", "rate": 40}], "initial": {"size": {"min": 1, "max": 2}}},
        {"id": "b", "spawn": [{"type": "rate", "rate": 7}], "initial": {"size": {"min": 5, "max": 9}}})");
    const Emitter before = effect.emitters[0];
    std::get<Quantity>(effect.emitters[0].initial["size"]).base = glm::dvec4{0.5};
    change_module_type(effect, {"a", "rate"}, find_module_type("burst"));
    mirror_edit(effect, before, Emitter{effect.emitters[0]}, {"b"});
    EXPECT_TRUE(effect.emitters[1] ==
                make_effect(R"({"id": "b", "spawn": [{"type": "burst", "count": 7}],
        "initial": {"size": {"min": 0.5, "max": 9}}})")
                    .emitters[0]);
}

TEST(SelectionEdits, CopiesReferToEachOtherAndSubEmittersKeepTheirParents) {
    Effect effect = make_effect(
        R"({"name": "prey"}, {"name": "hunter", "modules": [{"type": "seek", "emitter": "prey"}],
        "children": [{"name": "dust"}]}, {"id": "hit/old"})");
    EXPECT_FALSE(group_emitters(effect, {"prey", "dust"}));
    ASSERT_TRUE(paste_part(effect, {}, {}, copy_emitters(effect, {}, {"prey", "hunter"})));
    EXPECT_EQ(*emitter_named_by(find_emitter(effect, "hunter_2")->modules.at(0)), "prey_2");
    EXPECT_EQ(add_link(effect, "hit.json", {}), "hit_2");
}

TEST(SelectionEdits, GroupingAndUngroupingKeepEmittersInPlace) {
    Effect effect = make_effect(
        R"({"id": "a", "position": [1, 0, 0], "children": [{"id": "b", "spawn": [{"type": "on_death"}]}]},
        {"id": "c"}, {"id": "d", "position": [0, 0, 2]})");
    const std::string group = group_emitters(effect, {"a", "b", "d"}).value();
    EXPECT_EQ(find_parent(effect, "b")->id, "a");
    EXPECT_EQ(find_parent(effect, "d")->id, group);
    Module& placement = find_emitter(effect, group)->placement;
    placement["rotation"] = Quantity::constant({0, 90, 0, 0});
    placement["scale"] = Quantity::constant(2);
    placement["position"] = Quantity::constant({0, 5, 0, 0});
    EXPECT_EQ(place_of(effect, "a"), glm::dvec3(0, 5, -2));

    ASSERT_TRUE(move_emitters(effect, {"c"}, {group}));
    EXPECT_EQ(place_of(effect, "c"), glm::dvec3(0));
    EXPECT_THAT(ungroup(effect, group), testing::ElementsAre("a", "d", "c"));
    EXPECT_EQ(place_of(effect, "a"), glm::dvec3(0, 5, -2));
    EXPECT_EQ(place_of(effect, "d"), glm::dvec3(4, 5, 0));
}

TEST(SelectionEdits, AGroupOfSubEmittersStaysValidAtTheTopLevel) {
    Effect effect = make_effect(R"({"id": "a", "children": [{"type": "group", "id": "g",
        "children": [{"id": "b", "spawn": [{"type": "on_death", "count": 7}]}]}]})");
    ASSERT_TRUE(move_emitters(effect, {"g"}, {}));
    EXPECT_EQ(find_emitter(effect, "b")->spawn.at(0).type->id, "burst");
    EXPECT_TRUE(parse_effect(to_json(effect)).value() == effect);
}

TEST(ModuleTypes, ChangeInPlaceAndKeepWhatFits) {
    Effect effect = make_effect(
        R"({"id": "a", "spawn": [{"type": "rate", "rate": {"min": 10.4, "max": 20}}, {"type": "distance"}],
        "renderers": [{"type": "billboard", "texture": "a.png", "stretch": 1}]})");
    ASSERT_TRUE(change_module_type(effect, {"a", "rate"}, find_module_type("burst")));
    ASSERT_TRUE(change_module_type(effect, {"a", "billboard"}, find_module_type("ribbon")));
    EXPECT_FALSE(change_module_type(effect, {"a", "ribbon"}, find_module_type("drag")));
    EXPECT_TRUE(
        effect ==
        make_effect(
            R"({"id": "a", "spawn": [{"type": "burst", "count": {"min": 10, "max": 20}}, {"type": "distance"}],
        "renderers": [{"type": "ribbon", "texture": "a.png"}]})"));
}

TEST(ValueClipboard, CarriesCurvesAndPathsAndRefusesWhatDoesNotFit) {
    const Module initial{module_ids::initial};
    const Module sprite{module_ids::billboard};
    const auto declared = [](const Module& module, const char* key) {
        return module.type->parameters[module.type->index_of(key)];
    };
    const std::string copied = R"({"min": 1, "max": 2, "curve": [[0, 0], [1, 1]]})";
    const Quantity pasted = std::get<Quantity>(
        paste_curve(copied, declared(initial, "speed"), Quantity::constant(9)).value());
    EXPECT_EQ(pasted.base.x, 9);
    EXPECT_EQ(pasted.curve.at(0.25).x, 0.25);
    EXPECT_FALSE(paste_value("[1, 0, 0, 1]", declared(initial, "size"), {}, {}));
    EXPECT_FALSE(paste_curve("3", declared(initial, "size"), {}));

    const test::Folder folder;
    const Parameter texture = declared(sprite, "texture");
    EXPECT_EQ(paste_value(copy_value(std::string{"a.png"}, texture, folder / "one"), texture, {},
                          folder / "two")
                  .value(),
              Value{std::string{"../one/a.png"}});
}

TEST(Templates, AllAddWithoutAWarningAndAnArtistsOwnKeepsItsFiles) {
    const test::Folder folder;
    Effect effect;
    for (const EmitterTemplate& one : built_in_templates()) {
        ASSERT_TRUE(add_template(effect, folder.path(), one, "")) << one.name;
    }
    EXPECT_EQ(to_string(to_diagnostics(find_warnings(effect), effect)), "");

    effect.emitters[0].renderers[0]["texture"] = std::string{"art/dot.png"};
    for (int twice = 0; twice < 2; ++twice) {
        ASSERT_TRUE(save_template(effect, folder / "fx", {"burst", "ring"}, "My/hit",
                                  folder / "templates"));
    }
    const std::vector<EmitterTemplate> own = templates_in(folder / "templates");
    ASSERT_EQ(own.size(), 2U) << "neither replaces the other";
    EXPECT_EQ(own[0].name, "My/hit");
    Effect other;
    ASSERT_TRUE(add_template(other, folder.path(), own[0], ""));
    ASSERT_EQ(other.emitters.size(), 2U);
    EXPECT_EQ(other.emitters[0].renderers[0]["texture"], Value{std::string{"fx/art/dot.png"}});
}

} // namespace
} // namespace mote::editor
