#include "core/embedded.hpp"
#include "effect/catalogue/module_header.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/limits.hpp"
#include "effect/model/settings.hpp"
#include "support/effects.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

namespace mote::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string errors_in(std::string_view text) {
    const auto effect = parse_effect(text);
    return effect ? "no fault" : to_string(effect.error());
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// Returns how many lines lie between the two texts' common prefix and their common suffix.
std::size_t lines_changed(const std::string& before, const std::string& after) {
    const auto a = lines_of(before);
    const auto b = lines_of(after);
    const auto [a_from, b_from] = std::ranges::mismatch(a, b);
    const auto [a_to, b_to] = std::mismatch(a.rbegin(), std::reverse_iterator{a_from}, b.rbegin(),
                                            std::reverse_iterator{b_from});
    return static_cast<std::size_t>(std::max(a_to.base() - a_from, b_to.base() - b_from));
}

/// Returns a valid value that differs from `value`.
Value other_than(const Value& value, const Parameter& parameter) {
    if (parameter.components() > 0) {
        const Value high = Quantity::constant(parameter.range.max);
        return value == high ? Quantity::constant(parameter.range.min) : high;
    }
    if (parameter.type == ValueType::Path) {
        return Path{{{0, 0, 0}, {0.1, -2, 1e-7}}};
    }
    if (parameter.type == ValueType::Boolean) {
        return !std::get<bool>(value);
    }
    return parameter.options.empty() ? "a \"quoted\"\nline, é\\" : parameter.options.back();
}

TEST(EffectFile, SavingWhatWasSavedChangesNoByte) {
    Effect effect = effect_with_every_module();
    effect.emitters[0].placement["position"] = Quantity::constant({-0.0, 0.1 + 0.2, 1e-7, 0});
    const std::string saved = to_json(effect);
    const auto opened = parse_effect(saved);
    ASSERT_TRUE(opened) << to_string(opened.error());
    EXPECT_TRUE(*opened == effect);
    EXPECT_EQ(to_json(*opened), saved);
}

TEST(EffectFile, PresetsAreAsMoteSavesThem) {
    ASSERT_GE(embedded_presets().size(), 4U);
    for (const EmbeddedFile& preset : embedded_presets()) {
        EXPECT_EQ(to_json(parse_effect(preset.bytes).value()), preset.bytes) << preset.path;
    }
}

TEST(EffectFile, AnyOneEditChangesOneLineAndSurvivesReopening) {
    const Effect whole = effect_with_every_module();
    Effect edited = whole;
    int edits = 0;
    const auto try_each = [&](std::span<const Parameter> parameters, std::vector<Value> values,
                              const auto& store) {
        const std::string original = to_json(edited);
        for (std::size_t i = 0; i < values.size(); ++i) {
            const Value before = values[i];
            values[i] = other_than(before, parameters[i]);
            store(values);
            const std::string saved = to_json(edited);
            EXPECT_EQ(lines_changed(original, saved), values[i] == before ? 0U : 1U)
                << parameters[i].name;
            EXPECT_TRUE(parse_effect(saved).value() == edited) << parameters[i].name;
            values[i] = before;
            store(values);
            ++edits;
        }
    };
    const auto try_settings = [&](auto& owner) {
        const auto& settings = settings_of(owner);
        try_each(settings.parameters, settings.get(owner),
                 [&](const auto& values) { settings.set(owner, values); });
    };
    // Emitters are edited one at a time, so that the work is not quadratic in the catalogue's size.
    for (const Emitter& alone : whole.emitters) {
        edited.emitters = {alone};
        for_each_emitter(edited.emitters, [&](Emitter& emitter, int /*depth*/) {
            try_settings(emitter);
            for_each_module(emitter, [&](Module& module) {
                try_each(module.type->parameters, module.values,
                         [&](const auto& values) { module.values = values; });
            });
        });
    }
    try_settings(edited);
    try_settings(edited.camera);
    try_settings(edited.scene);
    try_settings(edited.post);
    EXPECT_GT(edits, 100);
}

TEST(EffectFile, IdsComeFromNamesAndTypesAndAvoidThoseThatAreGiven) {
    const Effect effect = make_effect(
        R"({"name": "a", "modules": [{"type": "drag"}, {"type": "drag"}, {"type": "gravity", "id": "drag_2"}]},
                                         {"name": "a"}, {"name": "b", "id": "a_2"})");
    const auto id = [](const char* wanted) { return testing::Field(&Module::id, wanted); };
    EXPECT_THAT(effect.emitters[0].modules, ElementsAre(id("drag"), id("drag_3"), id("drag_2")));
    EXPECT_EQ(effect.emitters[0].id, "a");
    EXPECT_EQ(effect.emitters[1].id, "a_3");
}

TEST(EffectFile, BrokenJsonIsReportedWithLineAndColumn) {
    EXPECT_THAT(errors_in("{\n  \"name\": \"é\",,\n}"),
                HasSubstr("line 2, column 15: not valid JSON: unexpected ','"));
    EXPECT_THAT(errors_in(""), HasSubstr("line 1, column 1"));
    EXPECT_THAT(errors_in(R"({"seed": 1e999})"), HasSubstr("number overflow"));
    EXPECT_THAT(errors_in(std::string(100000, '[')), HasSubstr("nested over 64 deep"));
    EXPECT_THAT(errors_in(effect_text(R"({}, {"name": "a", "name": "b"})")),
                HasSubstr("emitters[1].name: this key is given twice"));
}

TEST(EffectFile, OnlyMotesOwnFormatAndVersionAreRead) {
    EXPECT_THAT(errors_in("[]"), HasSubstr("a list does not belong here"));
    EXPECT_THAT(errors_in(R"({"version": 1})"), HasSubstr(R"("format" is missing)"));
    EXPECT_THAT(errors_in(R"({"format": "mote"})"), HasSubstr(R"("version" is missing)"));
    EXPECT_THAT(errors_in(R"({"format": "gltf", "version": 1})"), HasSubstr("not Mote's format"));
    EXPECT_EQ(errors_in(R"({"format": "mote", "version": 3, "novelty": 1})"),
              "version: the file is format version 3, newer than the version 2 that this Mote "
              "reads. Update Mote.");
}

TEST(EffectFile, EachErrorHasALocationACauseAndAHint) {
    const std::vector<std::array<const char*, 3>> cases{
        {R"({"modules": [{"type": "gravty"}]})", "emitters[0].modules[0].type",
         R"(Did you mean "gravity"?)"},
        {R"({"modules": [{"type": "plane"}]})", "unknown module",
         R"(Did you mean "plane_collider"?)"},
        {R"({"modules": [{"type": "xyzzy"}]})", "unknown module",
         "Use one of: gas, gas_source, avoid"},
        {R"({"modules": [{"type": "sphere"}]})", "the shape module", "Use one of"},
        {R"({"modules": [{"coefficient": 1}]})", "emitters[0].modules[0]", R"("type" is missing)"},
        {R"({"children": [{"initial": {"colour": 1}}]})", "emitters[0].children[0].initial.colour",
         R"(Did you mean "color"?)"},
        {R"({"initial": {"spread": 200}})", "initial.spread: 200 is out of range", "from 0 to 180"},
        {R"({"initial": {"size": {"min": -1, "max": 2}}})", "initial.size.min", "out of range"},
        {R"({"initial": {"size": {"min": 3, "max": 2}}})", "initial.size",
         R"("min" is above "max")"},
        {R"({"initial": {"size": {"min": 0, "mean": 2}}})", "both given", "Keep either"},
        {R"({"initial": {"size": {"curve": [[0.5, 1], [0.2, 1]]}}})", "size.curve[1][0]",
         "in order"},
        {R"({"initial": {"size": {"curve": [[0, 1, 2]]}}})", "size.curve[0]", "[t, value]"},
        {R"({"initial": {"size": {"curve": []}}})", "size.curve", "no keys"},
        {R"({"initial": {"size": "2"}})", R"(the text "2")", "Write a number"},
        {R"({"initial": {"color": [1, 1]}})", "2 entries", "[red, green, blue, alpha]"},
        {R"({"position": "up"})", "emitters[0].position", "3 numbers"},
        {R"({"spawn": [{"type": "burst", "count": 2.5}]})", "spawn[0].count", "a whole number"},
        {R"({"spawn": [{"type": "burst", "count": 1e12}]})", "out of range", "16777216"},
        {R"({"spawn": [{"type": "on_death"}]})", "needs a parent", "children"},
        {R"({"renderers": [{"type": "billboard", "profile": "sqare"}]})", "profile",
         R"(Did you mean "square"?)"},
        {R"({"id": "x"}, {"id": "x"})", "emitters[1].id", "used twice"},
        {R"({"shape": "sphere"})", "emitters[0].shape", "an object"}};
    for (const auto& [emitters, first, second] : cases) {
        EXPECT_THAT(errors_in(effect_text(emitters)), AllOf(HasSubstr(first), HasSubstr(second)))
            << emitters;
    }
}

TEST(EffectFile, EveryErrorIsReportedAtOnce) {
    const auto effect = parse_effect(
        effect_text(R"({"nmae": 1, "initial": {"size": -1}}, {"spawn": 3})", R"("loop": 1)"));
    ASSERT_FALSE(effect);
    EXPECT_EQ(effect.error().size(), 4U);
}

TEST(EffectFile, HierarchiesHaveALimit) {
    std::string family = "{}";
    for (int depth = 1; depth < limits::hierarchy_depth; ++depth) {
        family = fmt::format(R"({{"children": [{}]}})", family);
    }
    EXPECT_EQ(errors_in(effect_text(family)), "no fault");
    EXPECT_THAT(errors_in(effect_text(R"({"children": [)" + family + "]}")),
                HasSubstr("nested over 8 deep"));
}

TEST(ModuleHeader, DeclaresEverythingAboutAParameter) {
    const auto type = parse_module_type(
        R"(/* {"id": "wind", "stage": "force", "description": "Blows.", "parameters": [
        {"name": "speed", "type": "number", "default": 3, "range": [0, 99], "slider": [0, 9], "unit": "m/s", "description": "How hard."}]} */)");
    ASSERT_TRUE(type) << to_string(type.error());
    EXPECT_EQ(type->stage, Stage::Force);
    EXPECT_TRUE(type->parameters[0].default_value == Value{Quantity::constant(3)});
    EXPECT_EQ(type->parameters[0].range.max, 99);
    EXPECT_EQ(type->parameters[0].slider.max, 9);
    EXPECT_TRUE(type->parameters[0].varies);
}

TEST(ModuleHeader, RefusesANameThatIsNoIdentifierAndADefaultOutOfRange) {
    const auto type =
        parse_module_type(R"(/* {"id": "a; b", "stage": "force", "description": "", "parameters": [
        {"name": "x", "type": "number", "default": 3, "range": [0, 1], "description": ""}]} */)");
    ASSERT_FALSE(type);
    EXPECT_THAT(
        to_string(type.error()),
        AllOf(HasSubstr("snake_case"), HasSubstr("parameters[0].default: 3 is out of range")));
}

} // namespace
} // namespace mote::test
