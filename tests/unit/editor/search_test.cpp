#include "editor/document/edits.hpp"
#include "editor/search/module_search.hpp"
#include "effect/catalogue/module_header.hpp"

#include <gtest/gtest.h>

namespace mote::editor {
namespace {

/// Returns the id of the best module for a query, and why it matched.
std::string best_module(std::string_view query, const ModuleSlot* slot = nullptr,
                        const Effect& effect = starter_effect()) {
    const ModuleChoices choices = module_choices(effect, "emitter", slot);
    const std::vector<SearchMatch> matches = find_matches(choices.entries, query);
    return matches.empty() ? "nothing"
                           : choices.types[matches[0].index]->id + ": " + matches[0].reason;
}

TEST(Search, FindsAModuleByItsLabelIdAliasOrSettingAndSaysWhy) {
    EXPECT_EQ(best_module("TURBULENCE"), "curl_noise: ");
    EXPECT_EQ(best_module("kill_below"), "kill_below: Also known as “kill_below”");
    EXPECT_EQ(best_module("size over lifetime"),
              "size_over_life: Also known as “Size over Lifetime”");
    EXPECT_EQ(best_module("flipbook"), "billboard: Also known as “Flipbook”");
    EXPECT_EQ(best_module("stretch"), "billboard: Also known as “Stretch”");
    EXPECT_EQ(best_module("soft particles"), "billboard: Has the setting “Soft particles”");
    EXPECT_EQ(best_module("erosion"), "billboard: Has the setting “Erosion”");
    EXPECT_EQ(best_module("xyzzy"), "nothing");
}

TEST(Search, AnAddMenuListsItsOwnSlotFirstAndFindsTheOthers) {
    const ModuleChoices choices = module_choices(starter_effect(), "emitter", &slots::modules);
    for (const SearchMatch& match : find_matches(choices.entries, "")) {
        EXPECT_TRUE(slots::modules.accepts(*choices.types[match.index]));
    }
    EXPECT_EQ(best_module("sphere", &slots::modules), "sphere_collider: ");
    EXPECT_EQ(best_module("sphere", &slots::shape), "sphere: ");
    EXPECT_EQ(best_module("flipbook", &slots::modules), "billboard: Also known as “Flipbook”");
}

TEST(Search, LeadsToAFieldOrToItsPrerequisite) {
    const FieldChoices choices = field_choices(starter_effect().emitters.at(0));
    const auto field_for = [&](std::string_view query) {
        return choices.fields.at(find_matches(choices.entries, query).at(0).index).parameter;
    };
    EXPECT_EQ(field_for("soft particles"), "softness");
    EXPECT_EQ(field_for("erosion"), "erosion");
    EXPECT_EQ(field_for("dissolve"), "dissolve");
    EXPECT_EQ(field_for("stretch"), "stretch");
    EXPECT_EQ(field_for("flipbook"), "texture");
}

TEST(Search, EveryBuiltInModuleHasAliasesAndIsFoundByItsLabel) {
    Effect effect = starter_effect();
    const ModuleChoices choices = module_choices(effect, add_emitter(effect, "emitter").value());
    for (const ModuleTypePtr& type : choices.types) {
        EXPECT_FALSE(type->aliases.empty()) << type->id;
        EXPECT_EQ(
            choices.types.at(find_matches(choices.entries, type->display_name()).at(0).index)->id,
            type->id);
    }
}

TEST(Search, AModuleFileCanHaveLabelsAndAliases) {
    const auto type = parse_module_type(
        R"(/* {"id": "mine", "label": "Updraught", "aliases": ["Thermal"], "stage": "force", "description": "",
               "parameters": [{"name": "on", "label": "Afterburner", "type": "boolean", "default": true, "description": ""}]} */)");
    ASSERT_TRUE(type) << to_string(type.error());
    Effect effect = starter_effect();
    effect.module_files = {std::make_shared<const ModuleType>(*type)};
    EXPECT_EQ(best_module("updraught", nullptr, effect), "mine: ");
    EXPECT_EQ(best_module("thermal", nullptr, effect), "mine: Also known as “Thermal”");
    EXPECT_EQ(best_module("afterburner", nullptr, effect), "mine: Has the setting “Afterburner”");

    EXPECT_FALSE(parse_module_type(
        R"(/* {"id": "a", "aliases": "b", "stage": "force", "description": ""} */)"));
    EXPECT_FALSE(
        parse_module_type(R"(/* {"id": "a", "label": 1, "stage": "force", "description": ""} */)"));
}

} // namespace
} // namespace mote::editor
