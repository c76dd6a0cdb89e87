#include "core/files.hpp"
#include "effect/catalogue/module_header.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/limits.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"
#include "unit/docs/generated_docs.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdlib>

namespace mote::test {
namespace {

const std::filesystem::path docs = MOTE_SOURCE_DIR "/docs";

std::string page(const char* name) {
    return read_file(docs / name, limits::file_bytes).value_or("");
}

void expect_current(const char* name, const std::string& text) {
    if (std::getenv("MOTE_UPDATE_DOCS") != nullptr) {
        ASSERT_TRUE(write_file_atomically(docs / name, text));
    }
    EXPECT_TRUE(page(name) == text)
        << name << " is out of date: run MOTE_UPDATE_DOCS=1 scripts/test -R unit";
}

std::string example_in(const char* name, const std::string& language) {
    const std::string text = page(name);
    const std::size_t start = text.find('\n', text.find("```" + language)) + 1;
    return text.substr(start, text.find("```", start) - start);
}

TEST(Docs, GeneratedPagesAreCurrent) {
    expect_current("modules.md", module_reference());
    expect_current("effect.schema.json", effect_schema());
    const std::string text = page("expressions.md");
    expect_current("expressions.md",
                   text.substr(0, text.rfind("-->\n") + 4) + expression_reference());
}

TEST(Docs, TheExamplesOpen) {
    for (const char* name : {"effect-file.md", "expressions.md"}) {
        const auto effect = parse_effect(example_in(name, "json"));
        EXPECT_TRUE(effect) << name << ": " << to_string(effect.error());
    }
    EXPECT_TRUE(parse_module_type(example_in("module-files.md", "glsl")));
}

TEST(Docs, AnIndependentValidatorAgreesWithMoteAboutTheSchema) {
    const Folder folder;
    const auto validate = [&](const std::string& text) {
        folder.write("a.json", text);
        return folder.run(fmt::format("/usr/bin/jsonschema -i a.json '{}'",
                                      (docs / "effect.schema.json").string()));
    };
    for (const std::string& text :
         {to_json(effect_with_every_module()), page("../presets/tornado.json"),
          example_in("expressions.md", "json")}) {
        const auto outcome = validate(text);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
    for (const char* emitter :
         {R"({"modules": [{"type": "darg"}]})", R"({"children": [{"shape": {"type": "gravity"}}]})",
          R"({"modules": [{"type": "drag", "strength": 1}]})",
          R"({"initial": {"spread": {"max": 181}}})"}) {
        EXPECT_FALSE(parse_effect(effect_text(emitter)));
        EXPECT_EQ(validate(effect_text(emitter)).status, 1) << emitter;
    }
}

} // namespace
} // namespace mote::test
