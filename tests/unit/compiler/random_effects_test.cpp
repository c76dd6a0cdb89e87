#include "compiler/compiled_effect.hpp"
#include "effect/analysis/warnings.hpp"
#include "effect/io/effect_file.hpp"
#include "support/random_effects.hpp"

#include <gtest/gtest.h>

#include <set>

namespace mote::test {
namespace {

TEST(RandomEffects, FromTheWholeCatalogueRoundTripAndCompile) {
    std::set<std::string> used;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Effect effect = random_effect(seed);
        const Result<Effect> reopened = parse_effect(to_json(effect));
        ASSERT_TRUE(reopened) << seed << ": " << to_string(reopened.error());
        EXPECT_EQ(to_json(*reopened), to_json(effect)) << seed;
        const auto compiled = compile(effect);
        EXPECT_TRUE(compiled) << seed << ": " << to_string(compiled.error());
        for (const Warning& warning : find_warnings(effect)) {
            EXPECT_NE(warning.hint, "") << warning.cause;
        }
        for_each_module_in(effect, [&](const Module& module) { used.insert(module.type->id); });
    }
    EXPECT_EQ(used.size(), module_catalogue().size());
}

} // namespace
} // namespace mote::test
