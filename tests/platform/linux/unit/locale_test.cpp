#include "assets/import/field_file.hpp"
#include "compiler/compiled_effect.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <gtest/gtest.h>

#include <locale>

namespace mote::test {
namespace {

TEST(FileVariants, ADecimalCommaLocaleChangesNothing) {
    const Folder folder;
    ASSERT_EQ(folder.run("localedef -i de_DE -f ISO-8859-1 ./de_DE").status, 0);
    const auto work = [] {
        const Effect effect =
            parse_effect(
                effect_text(
                    R"json({"spawn": [{"type": "burst", "count": 1000}], "shape": {"type": "sphere", "radius": 0.5},
            "initial": {"size": {"expression": "1234.5 * random(0.25, 1)"}}})json"))
                .value();
        return std::tuple{
            to_json(effect), compile(effect).value()->emitters[0].generated_code,
            decode_field("1,1,1, 0,0,0, 1,1,1, 0.5,1.5,2500.25", ".fga").value().vectors};
    };
    const auto default_locale = work();
    setenv("LOCPATH", folder.path().c_str(), 1);
    const std::locale before = std::locale::global(std::locale{"de_DE"});
    const std::string half = std::to_string(0.5);
    const auto german = work();
    std::locale::global(before);
    unsetenv("LOCPATH");
    EXPECT_EQ(half, "0,500000");
    EXPECT_TRUE(german == default_locale);
}

} // namespace
} // namespace mote::test
