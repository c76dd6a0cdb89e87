#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "wine/wine.hpp"

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class WindowsCommands : public testing::Test {
protected:
    Folder folder;

    WindowsCommands() { folder.write("a.json", effect_text(single_particle(""))); }

    [[nodiscard]] auto run_batch_file() const {
        return run_with_wine(
            folder, R"sh(WINEPATH=$(winepath -w "${WINDOWS_PROGRAM%/*}") wine cmd /c run.bat)sh");
    }
};

TEST_F(WindowsCommands, BundlesAreTheSameBytesAsOnLinux) {
    folder.write("Zoë/粒子 1.tga", tga_file(1, {{255, 0, 0}}));
    folder.write("own.json", effect_text(R"({"shape": {"type": "mesh_surface", "mesh": "Zoë/a.obj"},
        "renderers": [{"type": "billboard", "texture": "Zoë/粒子 #.tga"}]})",
                                         R"("name": "Été")"));
    folder.write("Zoë/a.obj", "v 0 0 0\nv 1 0 0.1\nv 1 1 0\nv 0 1 0.3\nf 1 2 3 4\n");
    EXPECT_EQ(
        output_of(
            folder,
            R"sh(for effect in own.json "$source"/presets/fire.json "$source"/presets/weapon_trail.json; do
            linux_mote export "$effect" --to bundle -o "linux/${effect##*/}"
            mote export "$effect" --to bundle -o "windows/${effect##*/}"
        done; test -s windows/own.json/shaders.motespirv; diff -r linux windows)sh"),
        "");
}

TEST_F(WindowsCommands, PathsMayBeLongInAnyAlphabetOrOnANetworkShare) {
    const std::string deep = "Zoë 粒子/" + std::string(150, 'a') + '/' + std::string(150, 'b');
    folder.write(deep + "/é.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write(deep + "/frame_01.tga", tga_file(1, {{255, 0, 0}}));
    folder.write(deep + "/é.json",
                 effect_text(R"({"shape": {"type": "mesh_surface", "mesh": "é.obj"},
        "renderers": [{"type": "billboard", "texture": "frame_##.tga"}]})"));
    output_of(folder, "mote export '" + deep + "/é.json' --to bundle -o '" + deep +
                          "/out'; mote check '" + deep + "/out'");
    EXPECT_THAT(folder.read(deep + "/out/effect.json"), HasSubstr("assets/é"));
    EXPECT_EQ(output_of(folder, "find . -name '*.staging'"), "");

    output_of(
        folder,
        R"(mkdir -p "$WINEPREFIX/dosdevices/unc/studio"; ln -sfn "$PWD" "$WINEPREFIX/dosdevices/unc/studio/art"
        mote export '\\studio\art\a.json' --to bundle -o '\\studio\art\shared\out')");
    EXPECT_NE(folder.read("shared/out/effect.json"), "");
}

TEST_F(WindowsCommands, CommandPromptWaitsForTheStatusAndWildcardsAreExpanded) {
    folder.write("b.json", "{");
    folder.write("run.bat", "@mote check *.json\r\n@echo status %ERRORLEVEL%\r\n");
    const auto outcome = run_batch_file();
    EXPECT_THAT(outcome.out, HasSubstr("status 1"));
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("a.json: ok"), HasSubstr("b.json: line 1")));
}

TEST_F(WindowsCommands, ArgumentsAreReadAsWindowsUsersTypeThem) {
    folder.write("run.bat", "@mote /?\r\n@mote check none*.json\r\n"
                            "@mote export a.json --to bundle -o \"my out\\\"\r\n"
                            "@mote export a.json -o \"my out\\\" --to bundle\r\n");
    const auto outcome = run_batch_file();
    EXPECT_THAT(outcome.out, HasSubstr("--version"));
    EXPECT_NE(folder.read("my out/effect.json"), "");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("none*.json: cannot open the file: No such file"),
                                   HasSubstr("my out: a backslash before the closing quote")));
}

/// Its hidden window shows whether mote.exe is running.
TEST_F(WindowsCommands, KillingTheLauncherEndsTheProgram) {
    output_of(folder,
              R"(await() { for second in $(seq 60); do eval "$1" && return; sleep 1; done; false; }
        mote bench a.json --size 8x8 --frames 1000000 >/dev/null 2>&1 &
        await 'xdotool search --name ^Mote$'; wine taskkill /f /im mote.com
        await '! xdotool search --name ^Mote$')");
}

TEST_F(WindowsCommands, NoWindowShows) {
    EXPECT_EQ(output_of(folder, R"(mote bench a.json --size 8x8 --frames 300 >figures &
        while kill -0 $! 2>/dev/null; do xdotool search --onlyvisible --name Mote || true; done; wait $!)"),
              "");
    EXPECT_NE(folder.read("figures"), "");
}

TEST_F(WindowsCommands, AnOldDriverIsStatusThreeAndForTheEditorAMessageBox) {
    const auto dumped = run_with_wine(folder, "MESA_GL_VERSION_OVERRIDE=3.3 mote dump a.json");
    EXPECT_EQ(dumped.status, 3);
    EXPECT_THAT(dumped.err, HasSubstr("Mote needs OpenGL 4.5"));

    const auto edited = run_with_wine(folder, R"sh(MESA_GL_VERSION_OVERRIDE=3.3 mote &
        focus "Mote cannot start"; xdotool key Return; wait $!)sh");
    EXPECT_EQ(edited.status, 3);
    EXPECT_THAT(edited.err, HasSubstr("Mote needs OpenGL 4.5"));
}

TEST_F(WindowsCommands, VulkanPlaysAndItsLoaderIsNotNeededToStart) {
    EXPECT_THAT(output_of(folder, "mote dump a.json --time 0.25 --api vulkan"),
                HasSubstr("emitter,0,0.25,"));
    const auto outcome =
        run_with_wine(folder, "WINEDLLOVERRIDES=vulkan-1=d mote dump a.json --api vulkan");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.err, HasSubstr("Vulkan 1.1 cannot be used"));
}

TEST_F(WindowsCommands, VideoFindsFfmpegOnThePathAndReportsItsFailure) {
    const std::string video = "mote export a.json --to frames --format mp4 --size 640x480 --fps 10 "
                              "--length 0.5 -o 'Zoë 粒子'";
    // One in the working folder is not run.
    const std::string copy = R"(cp "${WINDOWS_PROGRAM%/*}/mote_mock_ffmpeg.exe" )";
    EXPECT_THAT(run_with_wine(folder, copy + "ffmpeg.exe; " + video).err,
                HasSubstr("cannot run ffmpeg"));

    const std::string on_path = R"sh(export WINEPATH="$(winepath -w "$PWD")"; )sh";
    output_of(folder, on_path + video);
    EXPECT_EQ(folder.read("Zoë 粒子/a.mp4"), std::to_string(5 * 640 * 480 * 4));
    EXPECT_THAT(run_with_wine(folder, on_path + "FAIL=1 " + video).err,
                HasSubstr("ffmpeg failed with status 7: Unknown encoder"));
}

} // namespace
} // namespace mote::test
