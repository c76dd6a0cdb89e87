#include "compiler/compiled_effect.hpp"
#include "editor/document/parameter_edits.hpp"
#include "effect/expression/tree.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace mote::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const NamedParameters named{{"gain", {.value = glm::dvec4{2}, .min = 1, .max = 5}}};

Result<expression::Node> parse(std::string_view text) {
    return expression::parse(text, {.type = ValueType::Number}, named);
}

std::string computed(std::string_view key, std::string_view text) {
    return fmt::format(R"("{}": {{"expression": "{}"}})", key, text);
}

TEST(Expression, AnErrorIsReportedWithItsColumn) {
    const std::vector<std::pair<std::string, const char*>> cases{
        {"2 * gian", R"(column 5: unknown name "gian". Did you mean "gain"?)"},
        {"1 + sine(age)", R"(column 5: unknown function "sine". Did you mean "sin"?)"},
        {"(1 + 2", "column 7: the expression ends too soon. Put \")\" here"},
        {"", "column 1: the expression ends too soon"},
        {"1; discard", R"(column 2: ";" does not belong here)"},
        {"2 × 3", "column 3: this character does not belong here"},
        {"1 + (position + color).x", R"(column 15: "+" cannot take (a vector of three; a colour))"},
        {"min(1)", R"(column 1: "min" cannot take (a number))"},
        {"position.w", R"(column 10: a vector of three has no part "w")"},
        {"position", "column 1: the expression gives a vector of three. Make it give a number"},
        {"age > 1", "gives true or false"},
        {"age ? 1 : 2", "column 5"},
        {"parent.size", R"(column 1: "parent.size" is not known here)"},
        {"3 * 1e999", "column 5: this number is out of range"},
        {std::string(500, '('), "nested over 32 deep"},
        {std::string(500, '-'), "nested over 32 deep"},
        {std::string(4001, '1'), "over 4000 characters"}};
    for (const auto& [text, message] : cases) {
        const auto tree = parse(text);
        ASSERT_FALSE(tree) << text;
        EXPECT_THAT(to_string(tree.error()), HasSubstr(message));
    }
    EXPECT_THAT(
        to_string(parse_effect(effect_text("{\"initial\": {" + computed("size", "1 + age") + "}}"))
                      .error()),
        HasSubstr(R"(emitters[0].initial.size.expression: column 5: "age" is not known here)"));
}

TEST(Expression, AnyTokenSequenceGivesATreeOrAnError) {
    const std::vector<std::string> words{"1", ".5", "age", "position", "gain", "min(",   "(",
                                         ")", "[",  "]",   ",",        ".",    "x",      "-",
                                         "*", "^",  "<",   "?",        ":",    "parent", " "};
    std::mt19937 random{3};
    int trees = 0;
    for (int round = 0; round < 20000; ++round) {
        std::string text;
        for (std::size_t left = random() % 8; left > 0; --left) {
            text += words[random() % words.size()];
        }
        const auto tree = parse(text);
        trees += tree ? 1 : 0;
        ASSERT_TRUE(tree ? tree->width == 1 : tree.error().at(0).location.starts_with("column"))
            << text;
    }
    EXPECT_GT(trees, 300);
}

TEST(Expression, NeitherItsTextNorANameReachesAShader) {
    const auto compiled =
        compile(
            make_effect(
                R"({"spawn": [{"type": "trigger", "name": "typed"}], "modules": [{"type": "event", "trigger": "typed"},
        {"type": "mesh_collider", "mesh": "typed.obj", "bounce": {"expression": "typed * 0.31337"}}]})",
                R"("parameters": {"typed": 1})"))
            .value();
    for (const auto& [name, text] : compiled->emitters[0].generated_code) {
        EXPECT_THAT(text, Not(testing::AnyOf(HasSubstr("typed"), HasSubstr("31337")))) << name;
    }
}

TEST(Expression, ItsBoundsSetTheCapacity) {
    const auto capacity = [](std::string_view rate) {
        return plan_capacities(
                   make_effect(R"({"spawn": [{"type": "rate", )" + computed("rate", rate) + "}]}",
                               R"("parameters": {"gain": {"value": 2, "max": 5}, "fixed": 3})"))
            .at("emitter")
            .capacity;
    };
    EXPECT_NEAR(capacity("100 * gain + fixed * 10 * (1 - sin(time))"), 560, 3);
    EXPECT_NEAR(capacity("time > 1 ? min(time ^ 2, 700) : mix(0, 900, schedule)"), 900, 3);
    EXPECT_EQ(capacity("time * 100"), unbounded_capacity);
}

TEST(NamedParameters, RoundTripAndRefuseNamesThatExpressionsCannotUse) {
    const Effect effect = make_effect(
        "{\"initial\": {" + computed("color", "tint * gain") + "}}",
        R"("$schema": "s.json", "parameters": {"gain": {"value": 2, "min": 1, "description": "Loud"}, "tint": [1, 0, 0, 1], "way": [0, 1, 0]})");
    EXPECT_TRUE(parse_effect(to_json(effect)) == effect);
    for (const char* members :
         {R"("time": 1)", R"("a b": 1)", R"("a": [1, 2])", R"("a": {"value": 9, "max": 1})"}) {
        EXPECT_FALSE(parse_effect(effect_text("", fmt::format(R"("parameters": {{{}}})", members))))
            << members;
    }
}

TEST(NamedParameters, RenamingRewritesJustTheirUses) {
    Effect effect =
        make_effect("{\"initial\": {" + computed("size", "x + position.x * x + xx") + "}}",
                    R"("parameters": {"x": 1, "xx": 2, "idle": 3})");
    EXPECT_FALSE(editor::rename_parameter(effect, "x", "xx"));
    EXPECT_FALSE(editor::rename_parameter(effect, "x", "age"));
    ASSERT_TRUE(editor::rename_parameter(effect, "x", "zoom"));
    EXPECT_EQ(std::get<Quantity>(effect.emitters[0].initial["size"]).expression,
              "zoom + position.x * zoom + xx");
    EXPECT_TRUE(editor::is_parameter_used(effect, "zoom"));
    EXPECT_FALSE(editor::is_parameter_used(effect, "idle"));
}

} // namespace
} // namespace mote::test
