#include "effect/analysis/warnings.hpp"
#include "support/effects.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::editor {
namespace {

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
    const auto warning_of = [](std::string_view rate, std::string_view initial) {
        const auto warnings = find_warnings(test::make_effect(fmt::format(
            R"({{"spawn": [{{"type": "rate", "rate": {}}}], "initial": {{{}}}, "renderers": [{{"type": "billboard"}}]}})",
            rate, initial)));
        return warnings.empty() ? "" : warnings[0].where.module + "." + warnings[0].where.parameter;
    };
    EXPECT_EQ(warning_of("1", ""), "");
    EXPECT_EQ(warning_of(R"({"min": 0, "max": 1})", ""), "");
    EXPECT_EQ(warning_of("0", ""), "rate.rate");
    EXPECT_EQ(warning_of("1", R"("size": 0)"), "initial.size");
    EXPECT_EQ(warning_of("1", R"("color": [1, 1, 1, 0])"), "initial.color");
    EXPECT_EQ(warning_of("1", R"("color": [0, 0, 0, 1])"), "initial.color");
}

} // namespace
} // namespace mote::editor
