#include "editor/editor_driver.hpp"
#include "effect/io/effect_file.hpp"
#include "wine/wine.hpp"

#include <cstdlib>

namespace mote::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class InstalledEditor : public EditorDriver {
protected:
    fs::path home = fs::path{std::getenv("WINEPREFIX")} / "drive_c/users/Zoë 粒子";
    std::string installed = R"(C:\Users\Zoë 粒子\AppData\Local\Programs\Mote)";

    void SetUp() override { output_of(folder, R"(wine "$package-setup.exe" /S)"); }

    void focus(const std::string& title) { output_of(folder, "focus '" + title + "'"); }

    /// Answers a file dialog. The path is pasted, as xdotool loses letters that no key has.
    void choose(const std::string& dialog, const std::string& path) {
        folder.write("path", path);
        run_on_display("xclip -selection clipboard path >/dev/null 2>&1");
        focus(dialog);
        keys("shift+End ctrl+v Return");
    }
};

TEST_F(InstalledEditor, OpensAPresetEditsSavesAndExports) {
    launch("", "wine '" + installed + "\\mote.exe'");
    // Controls are placed in the window, and Wine leaves room for a frame around that.
    xdotool("search --onlyvisible --name Mote windowmove 0 0");
    focus("Mote");
    keys("Escape ctrl+o");
    choose("Open", installed + R"(\presets\fire.json)");
    focus("fire.json - Mote");
    fill("timeline/seconds", "2");
    click("id flames/row");
    fill("rate/rate", {50});

    keys("ctrl+shift+s");
    choose("Save", R"(C:\Users\Zoë 粒子\篝火)");
    focus("篝火.json - Mote");
    const Effect effect = load_effect(home / "篝火.json").value();
    EXPECT_THAT(to_json(effect), HasSubstr(R"("rate": 50)"));

    keys("ctrl+shift+x");
    click("dialog/Flipbook");
    fill("frames/0/number", "16");
    fill("dialog/size", {256, 256});
    click("dialog/Export");
    await("the export", [&] { return shows("dialog/written"); });
    EXPECT_GT(fs::file_size(home / "fire_flipbook/fire_sheet.png"), 1000U);

    keys("Escape ctrl+s");
    save_screenshot("windows");
    quit();
    EXPECT_THAT(
        output_of(folder,
                  R"(cat "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/Mote/settings.json)"),
        HasSubstr("篝火.json"));
}

} // namespace
} // namespace mote::test
