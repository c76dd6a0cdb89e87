#include "core/files.hpp"
#include "core/names.hpp"
#include "effect/effect_file.hpp"
#include "effect/json/values.hpp"
#include "effect/limits.hpp"
#include "effect/settings.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

namespace mote::test {
namespace {

std::string allowed_values(const Parameter& parameter) {
    if (parameter.components() > 0) {
        return fmt::format("{:.10g} to {:.10g}{}", parameter.range.min, parameter.range.max,
                           parameter.type == ValueType::Integer ? ", whole" : "");
    }
    return parameter.options.empty() ? ""
                                     : fmt::format("`{}`", fmt::join(parameter.options, "`, `"));
}

std::string table_of(std::span<const Parameter> parameters) {
    std::string text =
        parameters.empty()
            ? ""
            : "\n| key | default | values | unit | meaning |\n| --- | --- | --- | --- | --- |\n";
    for (const Parameter& parameter : parameters) {
        text += fmt::format("| `{}`{} | {} | {} | {} | {} |\n", parameter.name,
                            parameter.varies ? " ~" : "",
                            parameter.optional()
                                ? "unset"
                                : "`" + json::write_value(parameter.default_value, parameter) + "`",
                            allowed_values(parameter), parameter.unit, parameter.description);
    }
    return text;
}

std::string reference_page() {
    std::string page =
        "# Settings and modules\n\n"
        "<!-- Generated from the declarations: MOTE_UPDATE_DOCS=1 scripts/test -R unit -->\n\n"
        "A key marked ~ can also be random or a curve. [The effect file](effect-file.md) says how, "
        "and\n"
        "where each kind of module goes.\n";
    page += "\n## Effect\n" + table_of(settings_of(Effect{}).parameters);
    page += "\n## Camera\n" + table_of(settings_of(Camera{}).parameters);
    page += "\n## Emitter\n" + table_of(settings_of(Emitter{}).parameters);
    const ModuleType* previous = nullptr;
    for (const ModuleTypePtr& pointer : module_catalogue()) {
        const ModuleType& type = *pointer;
        if (previous == nullptr || previous->stage != type.stage) {
            page += fmt::format("\n## {}\n", title_of(name_of(type.stage)));
        }
        page +=
            fmt::format("\n### `{}`\n\n{}{}\n{}", type.id, type.description,
                        type.needs_parent() ? " Only in a child." : "", table_of(type.parameters));
        previous = &type;
    }
    return page;
}

TEST(Docs, TheModuleReferenceIsCurrent) {
    const char* path = MOTE_SOURCE_DIR "/docs/modules.md";
    if (std::getenv("MOTE_UPDATE_DOCS") != nullptr) {
        ASSERT_TRUE(write_file_atomically(path, reference_page()));
    }
    EXPECT_EQ(read_file(path, limits::file_bytes).value_or(""), reference_page());
}

TEST(Docs, TheExampleEffectOpens) {
    const std::string page =
        read_file(MOTE_SOURCE_DIR "/docs/effect-file.md", limits::file_bytes).value();
    constexpr std::string_view opening = "```json";
    const std::size_t start = page.find(opening) + opening.size();
    const auto effect = parse_effect(page.substr(start, page.find("```", start) - start));
    EXPECT_TRUE(effect) << to_string(effect.error());
}

} // namespace
} // namespace mote::test
