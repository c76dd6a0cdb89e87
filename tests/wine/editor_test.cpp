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

    /// Waits for one of the system's dialogs, and gives it the keyboard.
    void focus(const std::string& title) {
        run_on_display("timeout 60 xdotool search --sync --onlyvisible --name '" + title +
                       "' windowfocus --sync sleep 1");
    }
};

TEST_F(InstalledEditor, OpensAPresetEditsSavesAndExports) {
    launch("", "wine '" + installed + "\\mote.exe'");
    // Controls are placed in the window, and Wine leaves room for a frame around that.
    xdotool("search --onlyvisible --name Mote windowmove 0 0");
    focus("Mote");
    keys("Escape ctrl+o");
    focus("Open");
    enter(installed + R"(\presets\fire.json)");
    focus("Mote");
    fill("timeline/seconds", "2");
    click("id flames/row");
    fill("rate/rate", {50});

    keys("ctrl+shift+s");
    focus("Save");
    type(R"(C:\Users\Zoë 粒子\篝火)");
    save_screenshot_now("windows");
    keys("Return");
    focus("篝火.json - Mote");
    const Effect effect = load_effect(home / "篝火.json").value();
    EXPECT_THAT(to_json(effect), HasSubstr(R"("rate": 50)"));

    keys("ctrl+shift+x");
    click("dialog/Flipbook");
    fill("frames/0/number", "16");
    fill("dialog/size", {256, 256});
    click("dialog/Export");
    await("the export", [&] { return shows("dialog/written"); });
    EXPECT_GT(fs::file_size(home / "篝火_flipbook/篝火_sheet.png"), 1000U);

    keys("Escape ctrl+s");
    quit();
    EXPECT_THAT(
        output_of(folder,
                  R"(cat "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/Mote/settings.json)"),
        HasSubstr("篝火.json"));
}

} // namespace
} // namespace mote::test
