// Tests the encodings, spellings and paths that people and their tools really save.
#include "assets/import/field_file.hpp"
#include "assets/import/file_assets.hpp"
#include "compiler/compiled_effect.hpp"
#include "effect/analysis/warnings.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/json/parse.hpp"
#include "effect/model/asset_references.hpp"
#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view plain_effect =
    R"json({"format": "mote", "version": 1, "name": "a // b, ] \" é",
"emitters": [{"spawn": [{"type": "burst", "count": 1000}], "shape": {"type": "sphere", "radius": 0.5},
"initial": {"color": [1, 0, 1, 1], "size": {"expression": "0.25 * random()"}},
"renderers": [{"type": "billboard", "blend": "alpha", "texture": "builtin:glow"}]}]})json";

std::string replaced(std::string_view from, std::string_view to,
                     std::string_view original = plain_effect) {
    std::string text{original};
    EXPECT_THAT(text, HasSubstr(from));
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string json_or_errors(std::string_view text) {
    const Result<Effect> effect = parse_effect(text);
    return effect ? to_json(*effect) : to_string(effect.error());
}

/// Supports only ASCII and é.
std::string as_utf16(std::string_view text, bool little) {
    std::string wide;
    for (const char character : text.find("é") != std::string_view::npos
                                    ? replaced("é", "\xE9", text)
                                    : std::string{text}) {
        wide += little ? std::string{character, '\0'} : std::string{'\0', character};
    }
    return wide;
}

TEST(FileVariants, AnEffectIsTheSameInEveryCommonSpelling) {
    ASSERT_TRUE(parse_effect(plain_effect));
    for (const std::string& text : {"\xEF\xBB\xBF" + std::string{plain_effect},
                                    "\xFF\xFE" + as_utf16(plain_effect, true),
                                    "\xFE\xFF" + as_utf16(plain_effect, false),
                                    as_utf16(plain_effect, true),
                                    as_utf16(plain_effect, false),
                                    replaced("\n", "\r\n"),
                                    replaced("\n", "// \"one\", /*\r\n"),
                                    replaced("\n", "/* two\n // * */"),
                                    replaced("}]", "}, /**/ ]"),
                                    replaced("1000}", "1000,}"),
                                    replaced("1000", "1e3"),
                                    replaced("1000", "1000.0"),
                                    replaced("\"version\": 1", "\"version\": 1.0"),
                                    replaced("burst", "Burst"),
                                    replaced("alpha", "ALPHA"),
                                    replaced("radius", "Radius"),
                                    replaced("emitters", "Emitters"),
                                    replaced("builtin:glow", "Builtin:Glow"),
                                    replaced("[1, 0, 1, 1]", "[1, 0, 1]"),
                                    replaced("[1, 0, 1, 1]", "\"#ff00FF\""),
                                    replaced("[1, 0, 1, 1]", "\"#FF00FFff\"")}) {
        EXPECT_EQ(json_or_errors(text), json_or_errors(plain_effect)) << text;
    }
}

TEST(FileVariants, AHexColourIsSrgbAndAMissingAlphaHasNoDeviation) {
    const auto color_of = [](std::string_view text) {
        return std::get<Quantity>(
            parse_effect(replaced("[1, 0, 1, 1]", text)).value().emitters[0].initial["color"]);
    };
    EXPECT_NEAR(color_of(R"("#80000033")").base.r, 0.21586, 1e-4);
    EXPECT_DOUBLE_EQ(color_of(R"("#80000033")").base.a, 0.2);
    EXPECT_EQ(color_of(R"({"mean": [1, 1, 1], "deviation": [0.5, 0, 0]})").max_or_deviation,
              glm::dvec4(0.5, 0, 0, 0));
    EXPECT_EQ(color_of(R"({"gradient": [[0, "#00FF00"], [1, [1, 0, 0]]]})").curve.at(0.5),
              glm::dvec4(0.5, 0.5, 0, 1));
}

TEST(FileVariants, AmbiguousOrBrokenInputIsRefusedWithItsCause) {
    for (const auto& [text, error] : std::vector<std::pair<std::string, const char*>>{
             {replaced("\"radius\"", R"("Radius": 2, "radius")"),
              R"(shape.radius: this key is also given as "Radius")"},
             {replaced("[1, 0, 1, 1]", R"("#F0F")"), "#RRGGBB"},
             {replaced("[1, 0, 1, 1]", R"("#-F00FF")"), "#RRGGBB"},
             {replaced("0.5", "0,5"), "line 2"},
             {replaced("[1, 0, 1, 1]", "[,]"), "line 3"},
             {replaced("1, 1]", "1,,]"), "line 3"},
             {std::string{plain_effect} + "/* open", "line 4"},
             {std::string{plain_effect} + '\0' + "{}", "line 4, column 85: there is a zero byte"},
             {"{\r\r,}", "line 3"},
             {replaced("é", "\xE9"), "Save the file as UTF-8"},
             {replaced("builtin:glow", R"(art\glow.png)"), "each backslash twice"},
             {"\xFF\xFE" + as_utf16(plain_effect, true) + "x", "not text"}}) {
        EXPECT_THAT(json_or_errors(text), HasSubstr(error)) << text;
    }
}

TEST(FileVariants, AColourInThe0To255RangeRaisesAWarning) {
    EXPECT_EQ(find_warnings(parse_effect(plain_effect).value()).size(), 0U);
    EXPECT_THAT(
        find_warnings(parse_effect(replaced("[1, 0, 1, 1]", "[255, 128, 0]")).value()).at(0).cause,
        HasSubstr("255"));
}

TEST(FileVariants, CommentsAreDetectedOnlyOutsideStrings) {
    EXPECT_FALSE(json::has_comments(plain_effect));
    EXPECT_FALSE(json::has_comments(replaced("1000}", "1000,}")));
    EXPECT_TRUE(json::has_comments(as_utf16(replaced("\n", "// one\n"), true)));
}

TEST(FileVariants, AssetPathsFromWindowsAreFoundAndFollowASaveAs) {
    const Folder folder;
    const std::string image = tga_file(1, {{255, 0, 0}});
    for (const char* name :
         {"Mes Effets/Été 炎.tga", "Mes Effets/Puff_1.TGA", "Mes Effets/Puff_2.TGA"}) {
        folder.write(name, image);
    }
    folder.write("Mes Effets/Box.OBJ", box_obj(glm::dvec3{0}, glm::dvec3{1}));
    FileAssets assets{folder.path()};
    const auto frames = [&](const std::string& name) {
        const auto found = assets.frames(name, Alpha::Straight);
        return found ? std::to_string((*found)->size()) : to_string(found.error());
    };
    EXPECT_EQ(frames(R"(.\mes effets\éTÉ 炎.TGA)"), "1");
    EXPECT_EQ(frames(R"(MES EFFETS\..\mes effets\puff_#.tga)"), "2");
    EXPECT_THAT(frames("art\twin.tga"), HasSubstr("each backslash twice"));
    EXPECT_TRUE(assets.table(R"(mes effets\box.obj)", AssetUse::Bvh));

    const Effect effect =
        parse_effect(replaced("builtin:glow", R"(mes effets\\puff_#.tga)")).value();
    FileAssets moved{folder / "Mes Effets"};
    EXPECT_EQ(to_string(check_assets(
                  with_assets_rebased(effect, folder.path(), folder / "Mes Effets"), moved)),
              "");
}

TEST(FileVariants, AFieldOrAModuleFileMayBeUtf16) {
    EXPECT_EQ(decode_field("\xFF\xFE" + as_utf16("1,1,1,\r0,0,0,\r1,1,1,\r1,2,3", true), ".fga")
                  .value()
                  .vectors.front(),
              glm::vec3(1, 3, 2));
    const Folder folder;
    folder.write("a.glsl", as_utf16("/* {\"id\": \"a\", \"stage\": \"force\", \"description\": "
                                    "\"é\", \"parameters\": [],} */\r\n",
                                    true));
    EXPECT_EQ(make_effect("", R"("module_files": ["A.glsl"])", folder.path())
                  .module_files.at(0)
                  ->description,
              "é");
}

} // namespace
} // namespace mote::test
