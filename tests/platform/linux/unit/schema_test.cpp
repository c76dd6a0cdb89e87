#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"
#include "unit/docs/pages.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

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
