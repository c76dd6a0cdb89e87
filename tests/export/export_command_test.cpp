#include "core/hash.hpp"
#include "effect/io/json/node.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace mote::test {
namespace {

using testing::HasSubstr;

class ExportCommand : public testing::Test {
protected:
    Folder folder;

    void SetUp() override { write("fx", "jet"); }

    void write(const std::string& effect, const std::string& emitter) const {
        folder.write(
            "a.json",
            effect_text(
                fmt::format(
                    R"({{"name": {}, "spawn": [{{"type": "burst"}}], "initial": {{"speed": 1, "spread": 20}}, "renderers": [{{"type": "billboard"}}]}})",
                    json::quote(emitter)),
                fmt::format(
                    R"("name": {}, "duration": 0.5, "export": {{"frames": {{"size": [16, 16], "fps": 8}}, "flipbook": {{"size": 16, "frames": 2}}}})",
                    json::quote(effect))));
    }
    [[nodiscard]] std::string listing() const { return folder.run("ls out | xargs").out; }
};

TEST_F(ExportCommand, FlagsOverrideTheFilesSettingsAndWrongOnesAreNamed) {
    ASSERT_EQ(folder.run("mote export a.json --to frames -o out --format exr --fps 4 --no-tone-map")
                  .status,
              0);
    EXPECT_EQ(listing(), "fx_0000.exr fx_0001.exr\n");
    for (const auto& [flags, message] :
         {std::pair{"--to frames --columns 2", "--columns: frames has no such setting"},
          {"--to frames --format pgn", "Did you mean"},
          {"--to flipbook --size 9x", "--size"},
          {"--to flipbook --frames 0", "--frames"},
          {"--to unity", "unity"}}) {
        const auto outcome = folder.run(std::string{"mote export a.json -o other "} + flags);
        EXPECT_EQ(outcome.status, 2) << flags;
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "other"));
}

TEST_F(ExportCommand, WarnsWhenACapacityDropsSpawns) {
    folder.write(
        "full.json",
        effect_text(
            R"({"capacity": 3, "spawn": [{"type": "burst", "count": 10}], "renderers": [{"type": "billboard"}]})",
            R"("duration": 0.5)"));
    for (const char* target :
         {"points", "frames --size 16x16 --fps 4", "flipbook --size 16 --frames 2"}) {
        EXPECT_THAT(folder.run(std::string{"mote export full.json -o out --to "} + target).err,
                    HasSubstr("7 births did not fit its capacity of 3"))
            << target;
    }
}

TEST_F(ExportCommand, ReplacesOnlyWhatAnExportWrote) {
    folder.write("out/fx_0009.png", "mine");
    ASSERT_EQ(folder
                  .run("mote export a.json --to frames -o out && mote export a.json --to frames -o "
                       "out --fps 4")
                  .status,
              0);
    EXPECT_EQ(listing(), "fx_0000.png fx_0001.png fx_0009.png\n");

    for (const char* own : {"out/fx_0001.png", "out/effect.json"}) {
        folder.write(own, "mine");
    }
    for (const char* target : {"frames", "bundle"}) {
        const auto refused = folder.run(fmt::format("mote export a.json --to {} -o out", target));
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.err, HasSubstr("--overwrite"));
    }
    EXPECT_EQ(folder.read("out/fx_0001.png") + folder.read("out/effect.json") +
                  folder.read("out/fx_0009.png"),
              "mineminemine");
    EXPECT_EQ(
        folder
            .run("mote export a.json --to bundle -o out --overwrite && mote check out/effect.json")
            .status,
        0);
}

TEST_F(ExportCommand, LeavesOtherFormatsAndOtherExportsAlone) {
    for (const char* target : {"points --format ply", "points --format csv", "bundle"}) {
        ASSERT_EQ(folder.run(fmt::format("mote export a.json -o out --to {}", target)).status, 0);
    }
    EXPECT_EQ(listing(),
              "builtin.moteassets effect.json fx.csv fx.motebundle fx.ply shaders.motespirv\n");
    write("other", "a");
    EXPECT_THAT(folder.run("mote export a.json -o out --to bundle").err,
                HasSubstr("another effect"));
}

TEST_F(ExportCommand, AFullDiskAMissingFfmpegAndASignalLeaveNothing) {
    for (const char* command :
         {"ulimit -f 1; mote export a.json --to quarks -o out/deep",
          "PATH=$TEST_PROGRAM_FOLDER; mote export a.json --to frames --format mp4 -o out",
          "mote export a.json --to frames --length 3000 -o out & until ls out/.mote*/new/*1.png; "
          "do sleep 0.1; done; kill $!; wait $!"}) {
        EXPECT_EQ(folder.run(command).status, 1) << command;
        EXPECT_EQ(folder.entries(), 1) << command;
    }
}

TEST_F(ExportCommand, OddNamesStayTextAndStayInTheFolder) {
    const std::string name = "../../a\"b\\\n[node name=\"x\"]\n%s $(touch hit)";
    write(name, name);
    const std::string stem = "a_b_node_name_x_s_touch_hit";
    for (const char* target : {"bundle", "flipbook", "points", "frames --format gif", "godot3",
                               "godot4 --overwrite", "quarks"}) {
        const auto outcome =
            folder.run(fmt::format("mote export a.json -o in/out --to {}", target));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
    EXPECT_EQ(
        folder.run("find . -type f | grep -v -e ^./a.json -e ^./in/out/" + stem + " | sort | xargs")
            .out,
        "./in/out/.mote-export ./in/out/builtin.moteassets ./in/out/effect.json "
        "./in/out/shaders.motespirv\n");
    const auto json_in = [&](const std::string& file) {
        return nlohmann::json::parse(folder.read("in/out/" + file));
    };
    EXPECT_EQ(json_in("effect.json")["name"], name);
    EXPECT_EQ(json_in(stem + "_sheet.json")["meta"]["mote"]["name"], name);
    EXPECT_EQ(json_in(stem + ".quarks.json")["object"]["children"][0]["name"], name);
    EXPECT_EQ(folder.run("grep -c '^.node' in/out/*.tscn").out, "2\n")
        << "the root and the emitter";
    EXPECT_THAT(folder.read("in/out/" + stem + ".csv"), HasSubstr("\n\"../../a\"\"b"));
}

TEST_F(ExportCommand, AnUntitledEffectIsNamedAfterItsFileAndReplacesOnlyAnUntitledBundle) {
    write("Untitled", "jet");
    std::filesystem::rename(folder / "a.json", folder / "hit_spark.json");
    // These files are as the first release exported them.
    std::string list;
    for (const auto& [series, name] : {std::pair{"bundle:untitled", "effect.json"},
                                       {"bundle:untitled", "assets/old.png"},
                                       {"flipbook:untitled", "untitled_sheet.png"}}) {
        folder.write(std::string{"out/"} + name, "old");
        list += fmt::format("{:08x} {} {}\n", hash_text("old"), series, name);
    }
    folder.write("out/.mote-export", list);
    write("typed", "jet");
    EXPECT_THAT(folder.run("mote export a.json -o out --to bundle").err,
                HasSubstr("another effect"));

    for (const char* target : {"bundle", "flipbook"}) {
        const auto outcome =
            folder.run(fmt::format("mote export hit_spark.json -o out --to {}", target));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
    EXPECT_EQ(listing(), "builtin.moteassets effect.json hit_spark.motebundle hit_spark_sheet.json "
                         "hit_spark_sheet.png shaders.motespirv "
                         "untitled_sheet.png\n");
    EXPECT_EQ(nlohmann::json::parse(folder.read("out/effect.json"))["name"], "hit_spark");
    const auto meta = nlohmann::json::parse(folder.read("out/hit_spark_sheet.json"))["meta"];
    EXPECT_EQ(meta["mote"]["name"], "hit_spark");
    EXPECT_EQ(meta["image"], "hit_spark_sheet.png");
}

TEST_F(ExportCommand, HelpGivesEachTargetsDefault) {
    const std::string help = folder.run("mote export --help").out;
    for (const char* line :
         {"flipbook: The width and height of one frame. (default: 256x256)",
          "frames: The width and height of each frame. (default: 1280x720)",
          "png|exr|mp4|gif (default: png)", "in each row of the sprite sheet. (default: automatic)",
          "exported for each second. (default: 30)", "scene with the effect. (default: off)"}) {
        EXPECT_THAT(help, HasSubstr(line));
    }
}

} // namespace
} // namespace mote::test
