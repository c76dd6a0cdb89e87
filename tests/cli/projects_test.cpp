#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Projects : public testing::Test {
protected:
    Folder folder;

    [[nodiscard]] Folder::Outcome export_all(const std::string& flags = "") const {
        return folder.run("mote export fx --to bundle --no-spirv -o fx/out " + flags);
    }
    /// Returns the last line.
    [[nodiscard]] std::string summary(const std::string& flags = "") const {
        const std::string messages = export_all(flags).err;
        return messages.substr(messages.rfind("mote: ") + 6);
    }
    [[nodiscard]] nlohmann::json checked(const std::string& arguments, int status) const {
        const auto outcome = folder.run("mote check --json " + arguments);
        EXPECT_EQ(outcome.status, status);
        EXPECT_EQ(outcome.err, "");
        return nlohmann::json::parse(outcome.out);
    }

    static constexpr const char* one_exported = "1 exported, 0 up to date, 0 failed\n";
    static constexpr const char* one_skipped = "0 exported, 1 up to date, 0 failed\n";
};

TEST_F(Projects, AreExportedIntoTheSameTreeWhateverFails) {
    for (const char* name : {"a.json", "magic/a.json", "magic/hit/effect.json", "twin.json",
                             "Twin/effect.json", ".hidden/a.json"}) {
        folder.write(std::string{"fx/"} + name, effect_text(""));
    }
    folder.write("fx/broken.json", effect_text("").substr(0, 28));
    folder.write("fx/lost.json",
                 effect_text(R"({"shape": {"type": "mesh_surface", "mesh": "no.obj"}})"));
    folder.write("fx/sheet.json", R"({"meta": {"format": "RGBA8888", "mote": {}}})");
    folder.write("fx/empty.json", "");

    const auto outcome = export_all();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("fx/broken.json: line "),
                      HasSubstr("fx/lost.json: emitters[0].shape.mesh"),
                      HasSubstr("fx/twin.json: it and fx/Twin/effect.json would both be exported"),
                      HasSubstr("warning: fx/empty.json"), Not(HasSubstr("sheet.json")),
                      HasSubstr("failed: fx/lost.json\n"),
                      testing::EndsWith("3 exported, 0 up to date, 4 failed\n")));
    EXPECT_EQ(folder.run("cd fx/out && find . -name effect.json | LC_ALL=C sort | xargs").out,
              "./a/effect.json ./magic/a/effect.json ./magic/hit/effect.json\n");
    EXPECT_EQ(summary(), "0 exported, 3 up to date, 4 failed\n") << "bundles are no sources";
    EXPECT_EQ(export_all("--frames 3").status, 2);
}

TEST_F(Projects, SymbolicLinksToFoldersAreNotFollowed) {
    folder.write("fx/magic/a.json", effect_text(""));
    std::filesystem::create_directory_symlink("..", folder / "fx/magic/loop");
    EXPECT_EQ(summary(), one_exported);
}

TEST_F(Projects, AreUpToDateByContent) {
    const auto write_effect = [&](int seed) {
        folder.write(
            "fx/a.json",
            effect_text(R"({"renderers": [{"type": "billboard", "texture": "puff#.tga"}]})",
                        fmt::format(R"("seed": {})", seed)));
    };
    write_effect(1);
    folder.write("fx/puff1.tga", tga_file(1, {{1, 2, 3}}));
    EXPECT_EQ(summary(), one_exported);
    ASSERT_EQ(folder.run("cp -r fx copy && rm -r fx && mv copy fx && echo >> fx/a.json").status, 0);
    EXPECT_EQ(summary(), one_skipped);
    EXPECT_EQ(export_all().status, 0);
    EXPECT_EQ(summary("--force"), one_exported);

    const auto expect_export = [&](const char* reason, const std::string& flags = "") {
        EXPECT_EQ(summary(flags), one_exported) << reason;
        EXPECT_EQ(summary(flags), one_skipped) << reason;
    };
    write_effect(2);
    expect_export("a value");
    folder.write("fx/puff2.tga", tga_file(1, {{1, 2, 3}}));
    expect_export("a new frame");
    folder.write("fx/puff2.tga", tga_file(1, {{3, 2, 1}}));
    expect_export("a changed frame");
    EXPECT_EQ(folder.read("fx/out/a/assets/puff/0001.tga"), folder.read("fx/puff2.tga"));
    std::filesystem::remove(folder / "fx/out/a/assets/puff/0000.tga");
    expect_export("a missing output");
    folder.write("fx/out/a/assets/puff/0000.tga", "edited");
    EXPECT_THAT(export_all().err, HasSubstr("it has been changed since it was exported"));
    expect_export("a damaged output", "--overwrite");
    expect_export("a setting", "--game-textures");
    expect_export("a seed", "--game-textures --seed 7");
}

TEST_F(Projects, EachTargetIsUpToDateByItself) {
    folder.write("fx/a.json", effect_text(single_particle("")));
    folder.write("fx/b.json", effect_text(single_particle("")));
    const std::string points = "mote export fx --to points --format csv -o fx/out";
    EXPECT_THAT(summary(), HasSubstr("2 exported"));
    EXPECT_THAT(folder.run(points).err, HasSubstr("2 exported"));
    EXPECT_THAT(folder.read("fx/out/b/b.csv"), HasSubstr("\nemitter,0,"));
    EXPECT_THAT(folder.run(points).err, HasSubstr("2 up to date"));
    EXPECT_THAT(summary(), HasSubstr("2 up to date"));
}

TEST_F(Projects, CheckPrintsEveryMessageAsJson) {
    folder.write("fx/good.json",
                 effect_text(single_particle("", "", R"("renderers": [{"type": "billboard"}])")));
    folder.write("fx/idle.json", effect_text(R"({"spawn": []})"));
    folder.write("fx/typo.json", effect_text(R"({"modules": [{"type": "darg"}]})"));
    nlohmann::json report = checked("fx", 1);
    EXPECT_EQ(report["version"], 1);
    EXPECT_EQ(report["ok"], false);
    EXPECT_EQ(report["errors"], 1);
    EXPECT_EQ(report["warnings"], report["messages"].size() - 1);
    EXPECT_EQ(report["effects"], (nlohmann::json{{{"file", "fx/good.json"}, {"ok", true}},
                                                 {{"file", "fx/idle.json"}, {"ok", true}},
                                                 {{"file", "fx/typo.json"}, {"ok", false}}}));
    EXPECT_EQ(report["messages"].front()["severity"], "warning");
    EXPECT_EQ(report["messages"].front()["file"], "fx/idle.json");
    EXPECT_EQ(report["messages"].back(), (nlohmann::json{{"severity", "error"},
                                                         {"effect", "fx/typo.json"},
                                                         {"file", "fx/typo.json"},
                                                         {"place", "emitters[0].modules[0].type"},
                                                         {"cause", "unknown module \"darg\""},
                                                         {"remedy", "Did you mean \"drag\"?"}}));

    EXPECT_EQ(checked("fx/idle.json", 0)["ok"], true);
    folder.write("none/notes.txt", "");
    report = checked("none absent.json", 1);
    EXPECT_EQ(report["messages"][0]["file"], "none");
    EXPECT_EQ(report["messages"][1]["file"], "absent.json");
    EXPECT_THAT(folder.run("mote check fx").err, HasSubstr("fx/good.json: ok\n"));
}

TEST_F(Projects, AnyLinuxFileNameGivesValidJson) {
    folder.write("fx/q\"\\\n\xff.json", effect_text(R"({"modules": [{"type": "darg"}]})"));
    const nlohmann::json report = checked("fx", 1);
    const std::string name = "fx/q\"\\\n\xEF\xBF\xBD.json";
    EXPECT_EQ(report["effects"][0]["file"], name);
    EXPECT_EQ(report["messages"][0]["effect"], name);
    EXPECT_EQ(report["messages"][0]["file"], name);
}

} // namespace
} // namespace mote::test
