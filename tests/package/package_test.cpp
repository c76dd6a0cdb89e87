#include "support/effects.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

/// Returns the output of a shell command that must succeed.
std::string shell(const Folder& folder, const std::string& command) {
    const auto outcome = folder.run("set -e; source='" MOTE_SOURCE_DIR "'; " + command);
    EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.out << outcome.err;
    return outcome.out;
}

const std::string steady =
    effect_text(R"({"spawn": [{"type": "rate", "rate": 120}], "initial": {"lifetime": 5}})");

/// The .deb, unpacked into a folder.
class Package : public testing::Test {
protected:
    static void SetUpTestSuite() {
        folder.emplace().write("a.json", steady);
        shell(
            *folder,
            R"(cpack --config "$TEST_PROGRAM_FOLDER/CPackConfig.cmake" -B deb && dpkg-deb -x deb/*.deb root)");
    }
    static void TearDownTestSuite() { folder.reset(); }

    static inline std::optional<Folder> folder;
};

TEST_F(Package, NamesWhatItNeedsAndHoldsNoPathOfTheCheckout) {
    const std::string depends = shell(*folder, "dpkg-deb -f deb/*.deb Depends");
    for (const char* needed : {"libassimp", "libegl1", "libfmt", "libglfw3", "libpng", "libstb"}) {
        EXPECT_THAT(depends, HasSubstr(needed));
    }
    EXPECT_EQ(shell(*folder, R"(grep -rlF "$source" root || true)"), "");
    shell(*folder, "desktop-file-validate root/usr/share/applications/mote.desktop; test -s "
                   "root/usr/share/icons/hicolor/scalable/apps/mote.svg");
    shell(*folder, "root/usr/bin/mote render root/usr/share/mote/presets/flow_tracers.json --time "
                   "0.1 --size 32x32 -o a.png; test -s a.png");
}

TEST_F(Package, ItsLibraryOffersOnlyTheCApiAndNeedsNoWindowOrImporter) {
    EXPECT_EQ(
        shell(*folder,
              "nm -D --defined-only $(find root -name libmote.so) | grep -v ' mote_' || true"),
        "");
    EXPECT_EQ(
        shell(*folder,
              "nm -g --defined-only $(find root -name libmote.a) | grep -i ' T glad' || true"),
        "");
    EXPECT_THAT(shell(*folder, "objdump -p $(find root -name libmote.so) | grep NEEDED"),
                testing::Not(testing::ContainsRegex("glfw|assimp|imgui|EGL|vulkan|glslang|SPIRV")));
}

TEST_F(Package, ItsVulkanLibraryLinksNoLoaderAndItsHeadersAreC) {
    EXPECT_THAT(shell(*folder, "objdump -p $(find root -name libmote_vulkan.so) | grep NEEDED"),
                testing::Not(HasSubstr("vulkan")));
    shell(*folder, "cc -std=c99 -Wall -Wextra -Wpedantic -Werror -fsyntax-only "
                   "root/usr/include/mote/vulkan.h");
}

TEST_F(Package, ACProgramBuildsAgainstItByPkgConfigAndByCMake) {
    EXPECT_EQ(shell(*folder, R"(export PKG_CONFIG_PATH=$(dirname $(find "$PWD/root" -name mote.pc))
        cc "$source/tests/package/consumer/main.c" $(pkg-config --cflags --libs mote egl) -o shared
        LD_LIBRARY_PATH=$(pkg-config --variable=libdir mote) ./shared a.json)"),
              "120\n");
    EXPECT_EQ(
        shell(
            *folder,
            R"(cmake -S "$source/tests/package/consumer" -B static -G Ninja -DCMAKE_PREFIX_PATH="$PWD/root/usr" >&2
        cmake --build static >&2; static/consumer a.json)"),
        "120\n");
}

TEST_F(Package, ItsExampleGameBuildsAloneAndAFireballHitsTheWall) {
    shell(
        *folder,
        R"(cmake -S root/usr/share/mote/examples/game -B game -G Ninja -DCMAKE_PREFIX_PATH="$PWD/root/usr"; cmake --build game)");
    folder->write("play", R"(game/$1 >heard &
        await() { until grep -q "$1" heard; do sleep 1; kill -0 $! || exit; $2; done; }
        await "^hit" "xdotool mousemove 480 270 click 1"; grep -m 1 "^hit" heard
        xdotool keydown space; await "state hold"; xdotool keyup space; await "sound hit"
        xdotool key f; await "sound swing"; kill $!; grep -v "^hit" heard | tr '\n' ,)");
    for (const std::string program : {"mote_game", "mote_game_vulkan"}) {
        EXPECT_THAT(
            shell(*folder,
                  R"(rm -f heard; timeout 300 "$source/scripts/lib/virtual-screen" sh play )" +
                      program),
            testing::MatchesRegex(
                "hit at .* -15.0\nstate guard,state charge,sound charge,state hold,state "
                "release,sound release,.*sound hit,.*state slash,sound swing,.*"));
    }
}

TEST(FetchContent, TakesTheLibraryFromAGitUrl) {
    const Folder folder;
    folder.write("a.json", steady);
    EXPECT_EQ(
        shell(
            folder,
            R"(git init -q -b main repository; for part in CMakeLists.txt assets cmake include packaging shaders src; do cp -r "$source/$part" repository; done
        git -C repository add .; git -C repository -c user.name=test -c user.email= commit -q -m all
        cmake -S "$source/tests/package/consumer" -B build -G Ninja -DMOTE_URL="file://$PWD/repository" \
              -DCMAKE_DISABLE_FIND_PACKAGE_assimp=ON -DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON \
              -DCMAKE_DISABLE_FIND_PACKAGE_Vulkan=ON -DCMAKE_DISABLE_FIND_PACKAGE_glslang=ON >&2
        cmake --build build --target consumer >&2; build/consumer a.json)"),
        "120\n");
}

} // namespace
} // namespace mote::test
