#include "core/files.hpp"
#include "editor/document/presets.hpp"
#include "effect/composition/link_resolver.hpp"
#include "effect/composition/overrides.hpp"
#include "effect/composition/unit_dimension.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/asset_references.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

class LinkedEffects : public testing::Test {
protected:
    Folder folder;

    void SetUp() override {
        folder.write(
            "parts/spark.json",
            effect_text(R"({"id": "a", "initial": {"size": {"expression": "2 * power"}},
                                     "modules": [{"type": "drag"}], "renderers": [{"type": "billboard", "texture": "../art/dot.png"}]})",
                        R"("parameters": {"power": 3}, "modules": [{"type": "gravity"}])"));
    }

    static std::string link_to(std::string_view file, std::string_view more = "") {
        return fmt::format(R"({{"type": "link", "id": "fx", "file": "{}"{}}})", file, more);
    }

    [[nodiscard]] Flattened expand(const Effect& effect) const {
        return LinkResolver{folder.path(), "main.json"}.expand(effect);
    }

    [[nodiscard]] std::string errors_of(const std::string& emitters) const {
        const Effect effect = make_effect(emitters);
        return to_string(to_diagnostics(
            LinkResolver{folder.path(), "main.json"}.resolve(effect).errors, effect));
    }
};

TEST_F(LinkedEffects, BringTheirSourcesEmittersWithItsModulesParametersAndPaths) {
    const Effect flat =
        LinkResolver{folder.path()}
            .resolve(make_effect(link_to("parts/spark.json", R"(, "parameters": {"power": -5})")))
            .effect;
    ASSERT_EQ(flat.emitters.size(), 1U);
    const Emitter& emitter = flat.emitters[0];
    EXPECT_EQ(emitter.id, "fx/a");
    EXPECT_EQ(std::get<Quantity>(emitter.initial["size"]).expression, "2 * (-5)");
    EXPECT_EQ(emitter.modules.at(1).type->id, "gravity");
    EXPECT_EQ(emitter.renderers[0]["texture"], Value{std::string{"art/dot.png"}});
}

TEST_F(LinkedEffects, AnEditBecomesAnOverrideWhichOutlastsAChangeOfTheSource) {
    const Effect before = expand(make_effect(link_to("parts/spark.json"))).effect;
    Effect edited = before;
    Emitter& emitter = *find_emitter(edited, "fx/a");
    emitter.delay = 2;
    emitter.modules[0].enabled = false;
    emitter.renderers[0]["texture"] = std::string{"star.png"};
    ASSERT_TRUE(record_overrides(edited, before));
    EXPECT_TRUE(is_overridden(edited, {"fx/a", "billboard", "texture"}));
    EXPECT_FALSE(is_overridden(edited, {"fx/a", "initial", "size"}));
    const Effect saved = parse_effect(to_json(collapsed(edited))).value();
    EXPECT_TRUE(saved == collapsed(edited));
    EXPECT_EQ(with_assets_rebased(saved, folder.path(), folder / "parts")
                  .emitters[0]
                  .link->overrides.at(1)
                  .value,
              "../star.png");

    folder.write(
        "parts/spark.json",
        effect_text(
            R"({"id": "a", "delay": 1, "initial": {"speed": 7}, "renderers": [{"type": "billboard"}]})"));
    Flattened again = expand(saved);
    EXPECT_EQ(find_emitter(again.effect, "fx/a")->delay, 2);
    EXPECT_EQ(find_emitter(again.effect, "fx/a")->initial.number("speed"), 7);
    ASSERT_EQ(again.warnings.size(), 1U);
    EXPECT_THAT(again.warnings[0].cause, HasSubstr("enabled in a, drag is not used"));
    EXPECT_TRUE(collapsed(again.effect) == saved) << "an override that has no use is kept";

    revert_override(again.effect, {"fx/a", "", "delay"});
    EXPECT_EQ(find_emitter(expand(again.effect).effect, "fx/a")->delay, 1);
}

TEST_F(LinkedEffects, OnlyValuesCanBeOverridden) {
    const Effect before = expand(make_effect(link_to("parts/spark.json"))).effect;
    Effect edited = before;
    find_emitter(edited, "fx/a")->modules.clear();
    EXPECT_FALSE(record_overrides(edited, before));
}

TEST_F(LinkedEffects, UnlinkingChangesNothingThatPlays) {
    Effect effect =
        expand(
            make_effect(
                link_to(
                    "parts/spark.json",
                    R"(, "scale": 2, "delay": 1, "overrides": [{"emitter": "a", "key": "delay", "value": 3}])"),
                R"("duration": 9)"))
            .effect;
    const Effect linked = flatten(effect).effect;
    unlink(effect, "fx");
    EXPECT_EQ(to_json(flatten(parse_effect(to_json(effect)).value()).effect), to_json(linked));
}

TEST_F(LinkedEffects, SoundsFollowEveryGroupAndUnlinkingKeepsThemAsTheyPlayed) {
    folder.write("bang.json", effect_text("", R"("sounds": [{"time": 0.2}])"));
    for (const bool enabled : {true, false}) {
        Effect effect =
            expand(
                make_effect(fmt::format(
                    R"({{"type": "group", "enabled": {}, "delay": 1, "time_scale": 2, "children": [{}]}})",
                    enabled, link_to("bang.json"))))
                .effect;
        const std::vector<SoundCue> wanted(enabled ? 1 : 0, SoundCue{.time = 1.1});
        EXPECT_TRUE(flatten(effect).effect.sounds == wanted);
        unlink(effect, "fx");
        EXPECT_TRUE(flatten(effect).effect.sounds == wanted);
    }
}

TEST_F(LinkedEffects, AMissingFileOrACycleIsNamedAndLosesNothing) {
    const std::string lost = link_to("gone.json", R"(, "parameters": {"tint": [1, 0, 0, 1]},
        "overrides": [{"emitter": "a", "module": "initial", "key": "size", "value": {"max": 2, "min": 1}}])");
    EXPECT_THAT(errors_of(lost), HasSubstr("gone.json"));
    EXPECT_THAT(to_json(collapsed(expand(make_effect(lost)).effect)),
                testing::AllOf(HasSubstr(R"("tint": [1, 0, 0, 1])"),
                               HasSubstr(R"("value": {"max": 2, "min": 1})")));
    EXPECT_EQ(errors_of(R"({"type": "group", "enabled": false, "children": [)" + lost + "]}"), "");

    folder.write("main.json", effect_text(link_to("parts/loop.json")));
    folder.write("parts/loop.json", effect_text(link_to("../main.json")));
    EXPECT_THAT(errors_of(link_to("parts/loop.json")),
                HasSubstr("cycle: main.json > parts/loop.json > main.json"));
    folder.write("broken.json", effect_text(R"({"delay": "soon"})"));
    EXPECT_THAT(errors_of(link_to("broken.json")), HasSubstr("broken.json: emitters[0].delay"));
    folder.write("states.json", effect_text("", R"("states": [{"name": "idle"}])"));
    EXPECT_THAT(errors_of(link_to("states.json")), HasSubstr("states cannot be linked"));
}

TEST_F(LinkedEffects, AreRefusedPastTheirLimits) {
    for (int level = 0; level < 10; ++level) {
        const std::string next =
            fmt::format(R"({{"type": "link", "file": "wide{}.json"}})", level + 1);
        folder.write(fmt::format("deep{}.json", level),
                     effect_text(link_to(fmt::format("deep{}.json", level + 1))));
        folder.write(
            fmt::format("wide{}.json", level),
            effect_text(level < 5 ? fmt::format("{0}, {0}, {0}, {0}, {0}, {0}", next) : "{}"));
    }
    std::string sum = "p";
    for (int i = 0; i < 400; ++i) {
        sum += " + p";
    }
    folder.write(
        "long.json",
        effect_text(fmt::format(R"({{"initial": {{"size": {{"expression": "{}"}}}}}})", sum),
                    R"("parameters": {"p": 0.123456789})"));
    EXPECT_THAT(errors_of(link_to("long.json")), HasSubstr("too long"));
    EXPECT_TRUE(expand(make_effect(link_to("long.json"))).effect.emitters[0].children.empty());
    EXPECT_THAT(errors_of(link_to("deep0.json")), HasSubstr("over 8 deep"));
    EXPECT_THAT(errors_of(link_to("wide0.json")), HasSubstr("over 256 emitters"));
}

TEST_F(LinkedEffects, NoticeAChangeOfANestedSource) {
    folder.write("outer.json", effect_text(link_to("parts/spark.json")));
    const Effect effect = make_effect(link_to("outer.json"));
    LinkResolver resolver{folder.path()};
    EXPECT_EQ(resolver.resolve(effect).effect.emitters.at(0).id, "fx/fx/a");
    EXPECT_FALSE(resolver.evict_changed());
    ASSERT_TRUE(write_file_atomically(folder / "parts/spark.json", effect_text(R"({"id": "b"})")));
    EXPECT_TRUE(resolver.evict_changed());
    EXPECT_EQ(resolver.resolve(effect).effect.emitters.at(0).id, "fx/fx/b");
}

TEST(Dimensions, AreReadFromUnits) {
    for (const auto& [unit, length, time] : {std::tuple{"m/s²", 1, -2},
                                             {"kg/m³", -3, 0},
                                             {"N·s", 1, -1},
                                             {"m/N", 0, 2},
                                             {"°/s", 0, -1},
                                             {"Hz", 0, -1},
                                             {"m²/kg", 2, 0},
                                             {"stops", 0, 0},
                                             {"", 0, 0}}) {
        EXPECT_EQ(dimension_of(unit).length, length) << unit;
        EXPECT_EQ(dimension_of(unit).time, time) << unit;
    }
}

TEST(Flattening, EveryPresetInATransformedGroupSavesAndKeepsItsFastPaths) {
    for (const editor::Preset& preset : editor::presets()) {
        Effect effect = preset.effect;
        Emitter group =
            make_effect(
                R"({"type": "group", "position": [1, 2, 3], "rotation": [10, 20, 30], "scale": 2,
                                        "time_scale": 1.5, "tint": [1, 0.5, 0.5, 1]})")
                .emitters.at(0);
        group.children = std::exchange(effect.emitters, {});
        effect.emitters = {group};
        EXPECT_TRUE(parse_effect(to_json(effect)).value() == effect) << preset.file;

        const Flattened flat = flatten(effect);
        ASSERT_EQ(to_string(to_diagnostics(flat.errors, effect)), "") << preset.file;
        const Result<Effect> read = parse_effect(to_json(flat.effect));
        ASSERT_TRUE(read) << preset.file << to_string(read.error());
        EXPECT_TRUE(*read == flat.effect) << preset.file;
        for_each_owned_module(preset.effect, [&](const Module& module, const std::string& emitter) {
            EXPECT_EQ(find_module(flat.effect, {emitter, module.id})->takes_fast_path(),
                      module.takes_fast_path())
                << preset.file;
        });
    }
}

} // namespace
} // namespace mote::test
