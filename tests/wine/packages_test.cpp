#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "wine/wine.hpp"

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(WindowsZip, RunsWhereItIsUnpackedAndHoldsItsLicences) {
    const Folder folder;
    EXPECT_EQ(
        output_of(folder, R"(unzip -q "$package-windows.zip"; mv mote-* 'Zoë 粒子'; cd 'Zoë 粒子'
        wine mote.exe render presets/fire.json --size 32x32 -o a.png; test -s a.png
        for name in assimp fonts-inter imgui libsndfile; do test -s licenses/$name.txt; done
        grep -rlF "$source" . || true; wine mote.com --version)"),
        "mote " MOTE_VERSION "\n");
    EXPECT_THAT(output_of(folder, "x86_64-w64-mingw32-objdump -p Zoë*/mote.exe"),
                AllOf(HasSubstr("(Windows GUI)"), HasSubstr("NvOptimusEnablement"),
                      HasSubstr("AmdPowerXpressRequestHighPerformance")));
    EXPECT_THAT(output_of(folder, "strings -e l Zoë*/mote.exe"),
                AllOf(HasSubstr("GLFW_ICON"), HasSubstr("FileVersion\n" MOTE_VERSION)));
}

TEST(WindowsZip, AGameBuildsAgainstItsDllAndLoadsAUtf8Path) {
    const Folder folder;
    folder.write("Zoë 粒子/é.tga", tga_file(1, {{255, 0, 0}}));
    folder.write(
        "Zoë 粒子/a.json",
        effect_text(R"({"spawn": [{"type": "rate", "rate": 120}], "initial": {"lifetime": 9},
        "renderers": [{"type": "billboard", "texture": "é.tga"}]})"));
    EXPECT_EQ(output_of(folder, R"sh(unzip -q "$package-windows.zip"
        cmake -S "$source/tests/wine/game" -B game -G Ninja --toolchain "$source/packaging/windows/mingw.cmake" \
              -DCMAKE_PREFIX_PATH="$(echo "$PWD"/mote-*)" >&2
        cmake --build game >&2; printf 'Zoë 粒子\\a.json' | wine game/game.exe)sh"),
              "120");
    EXPECT_EQ(
        output_of(
            folder,
            R"(x86_64-w64-mingw32-objdump -p mote-*/bin/*.dll | sed -n 's/.*DLL Name: //p' | sort -u)"),
        "KERNEL32.dll\nmsvcrt.dll\n");
}

TEST(WindowsInstaller, InstallsForOneUserUpgradesAndRemovesOnlyItsOwnFiles) {
    const Folder folder;
    const std::string places =
        R"sh(user=$(echo "$WINEPREFIX"/drive_c/users/*/AppData); installed=$user/Local/Programs/Mote
        shortcut="$user/Roaming/Microsoft/Windows/Start Menu/Programs/Mote.lnk"
        key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Mote'; )sh";
    EXPECT_THAT(
        output_of(folder,
                  places + R"(wine "$package-setup.exe" /S; touch "$installed/presets/mine.json"
        wine "$package-setup.exe" /S; test -s "$shortcut"; wine "$installed/mote.com" --version; wine reg query "$key")"),
        AllOf(HasSubstr("mote " MOTE_VERSION), HasSubstr("uninstall.exe")));
    EXPECT_THAT(output_of(folder, R"(strings "$package-setup.exe")"),
                HasSubstr(R"(level="asInvoker")"));

    // The uninstaller copies itself elsewhere, and ends before that copy does.
    EXPECT_EQ(output_of(folder, places + R"(wine "$installed/uninstall.exe" /S
        for second in $(seq 60); do wine reg query "$key" >&2 || break; sleep 1; done
        wine reg query "$key" >&2 && echo "still listed"; test ! -e "$shortcut"; cd "$installed"; find . | sort)"),
              ".\n./presets\n./presets/mine.json\n");
}

} // namespace
} // namespace mote::test
