#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"
#include "support/images.hpp"

#include <gmock/gmock.h>
#include <stb_image.h>
#include <tinyexr.h>

#include <cstdlib>
#include <memory>

namespace mote::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;

class Commands : public testing::Test {
protected:
    Folder folder;

    Commands() {
        // The effect draws 25 squares of 4×4 pixels in the top half of a 64x48 image.
        folder.write(
            "spray.json",
            effect_text(
                R"({"name": "a \"spray\", wet", "position": [0, 10, 0], "spawn": [{"type": "rate", "rate": 50}],
            "initial": {"speed": 3, "spread": 50, "size": 4, "color": [3, 0.2, 0, 0.5]},
            "renderers": [{"type": "billboard", "profile": "square"}]})",
                R"("camera": {"position": [0, 0, 9], "target": [0, 0, 0], "height": 48})"));
    }

    /// Returns the standard error of a command that must exit with `status`.
    std::string stderr_of(const std::string& command, int status) {
        const auto outcome = folder.run(command);
        EXPECT_EQ(outcome.status, status) << command << "\n" << outcome.err;
        EXPECT_EQ(outcome.out, "") << command;
        return outcome.err;
    }

    std::string stdout_of(const std::string& command) {
        const auto outcome = folder.run(command);
        EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.err;
        return outcome.out;
    }
};

TEST_F(Commands, CheckAcceptsEveryEffectInTheProject) {
    stdout_of("mote check '" MOTE_SOURCE_DIR "'/presets/*.json '" MOTE_SOURCE_DIR
              "'/bench/scenes/*.json");
}

TEST_F(Commands, BadInputIsStatusOneAndNamesEveryFile) {
    folder.write("broken.json", "{\n\"format\": }");
    folder.write("typo.json",
                 effect_text(R"({"modules": [{"type": "darg"}], "initial": {"lifetime": -1}})"));
    folder.write("newer.json", R"({"format": "mote", "version": 7})");
    folder.write("art/bare.json",
                 effect_text(R"({"renderers": [{"type": "billboard", "texture": "gone.png"}]})"));

    EXPECT_THAT(
        stderr_of(
            "mote check broken.json spray.json typo.json newer.json art/bare.json absent.json", 1),
        AllOf(
            HasSubstr("broken.json: line 2, column 11"), HasSubstr("spray.json: ok"),
            HasSubstr(
                R"(typo.json: emitters[0].modules[0].type: unknown module "darg". Did you mean "drag"?)"),
            HasSubstr("typo.json: emitters[0].initial.lifetime: -1 is out of range"),
            HasSubstr("newer.json: version: the file is format version 7"),
            HasSubstr("art/bare.json: emitters[0].renderers[0].texture: art/gone.png: cannot open"),
            HasSubstr("absent.json: cannot open")));
    for (const char* command : {"mote dump typo.json", "mote bench art/bare.json",
                                "mote render newer.json -o x.png", "mote broken.json"}) {
        EXPECT_THAT(stderr_of(command, 1), HasSubstr(".json: "));
    }
}

TEST_F(Commands, WrongUsageIsStatusTwo) {
    for (const char* arguments :
         {"check", "render spray.json", "render spray.json -o x.gif", "dump spray.json --time -1",
          "dump spray.json --time nan", "dump spray.json --fps 0", "dump spray.json --seed 1.5",
          "bench spray.json --size 10", "bench spray.json --size 0x5",
          "bench spray.json --path fast", "dump spray.json --api metal",
          "bench spray.json --frames 0", "--bogus", "rendr spray.json",
          "spray.json dump spray.json"}) {
        EXPECT_NE(stderr_of(std::string{"mote "} + arguments, 2), "");
    }
}

TEST_F(Commands, NoUsableOpenGlIsStatusThree) {
    const std::string no_driver = "__EGL_VENDOR_LIBRARY_FILENAMES=none.json ";
    EXPECT_THAT(stderr_of(no_driver + "mote dump spray.json", 3),
                HasSubstr("Mote needs OpenGL 4.5"));
    EXPECT_THAT(stderr_of("mote spray.json", 3), HasSubstr("cannot open a window"));
    stdout_of(no_driver + "mote check spray.json");

    // Mesa can pose as an older driver, and the vendor file hides any other driver.
    const std::string old_driver =
        "MESA_GL_VERSION_OVERRIDE=3.3 "
        "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json ";
    EXPECT_THAT(stderr_of(old_driver + "mote dump spray.json", 3),
                HasSubstr("no driver on this machine offers it"));
}

TEST_F(Commands, VulkanNeedsNoOpenGlAndNoVulkanIsStatusThree) {
    const std::string on_vulkan = "__EGL_VENDOR_LIBRARY_FILENAMES=none.json mote ";
    // The APIs round the last digit differently.
    const std::string heights = R"( --time 0.5 | awk -F , '{ printf "%.3f\n", $6 }')";
    EXPECT_EQ(stdout_of(on_vulkan + "dump spray.json --api vulkan" + heights),
              stdout_of("mote dump spray.json" + heights));
    EXPECT_THAT(stdout_of(on_vulkan + "bench spray.json --api vulkan --time 0.3 --frames 12 "
                                      "--size 64x48 --json"),
                HasSubstr(R"("alive": 25,)"));
    EXPECT_THAT(stderr_of("VK_ICD_FILENAMES=none.json mote dump spray.json --api vulkan", 3),
                HasSubstr("Vulkan"));
}

TEST_F(Commands, AFailedWriteIsStatusOneAndKeepsTheOldFile) {
    folder.write("old.hdr", "precious");
    EXPECT_THAT(stderr_of("ulimit -f 1; MESA_SHADER_CACHE_DISABLE=true mote render spray.json "
                          "--size 64x48 -o old.hdr",
                          1),
                HasSubstr("old.hdr: cannot write"));
    EXPECT_EQ(folder.read("old.hdr"), "precious");
    EXPECT_THAT(stderr_of("mote dump spray.json >/dev/full", 1),
                HasSubstr("cannot write to standard output"));
}

TEST_F(Commands, DumpRepeatsAtAnyFrameRateAndFollowsTheSeed) {
    const std::string csv = stdout_of("mote dump spray.json --time 0.5");
    EXPECT_THAT(csv, StartsWith("emitter,id,age,x,y,z,vx,vy,vz,size,r,g,b,a,lifetime,mass,emitter_"
                                "id,angle,qx,qy,qz,qw\n\"a \"\"spray\"\", wet\",0,0.4"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 26);
    EXPECT_EQ(stdout_of("mote dump spray.json --time 0.5 --fps 7"), csv);
    EXPECT_EQ(stdout_of("mote dump spray.json --time 0.503 --fps 144 --seed 1"), csv);
    EXPECT_NE(stdout_of("mote dump spray.json --time 0.5 --seed 2"), csv);
}

TEST_F(Commands, CheckWarnsPastTheBudgetAndQualityScalesTheSpawns) {
    const auto write = [&](int budget) {
        folder.write(
            "a.json",
            effect_text(
                R"({"spawn": [{"type": "burst", "count": 100, "once": true}], "renderers": [{"type": "billboard"}],
                    "scalability": {"spawn_scale_low": 0.25}})",
                R"("scalability": {"particle_budget": )" + std::to_string(budget) + "}"));
    };
    write(100);
    EXPECT_EQ(folder.run("mote check a.json").err, "a.json: ok\n");
    write(99);
    EXPECT_THAT(folder.run("mote check a.json").err,
                HasSubstr("100 particles at ultra quality, and its budget is 99"));
    EXPECT_EQ(std::ranges::count(stdout_of("mote dump a.json --time 0.1"), '\n'), 1 + 100);
    EXPECT_EQ(std::ranges::count(stdout_of("mote dump a.json --time 0.1 --quality low"), '\n'),
              1 + 25);
}

TEST_F(Commands, RawImagesAreLinearHdrAndUpright) {
    for (const std::string name : {"a.hdr", "a.EXR"}) {
        stdout_of("mote render spray.json --raw --time 0.5 --size 64x48 -o " + name);
        int width = 0;
        int height = 0;
        float* pixels = nullptr;
        if (name == "a.hdr") {
            pixels = stbi_loadf((folder / name).c_str(), &width, &height, nullptr, 4);
        } else {
            LoadEXR(&pixels, &width, &height, (folder / name).c_str(), nullptr);
        }
        const std::unique_ptr<float, decltype(&std::free)> owned{pixels, &std::free};
        ASSERT_EQ(std::pair(width, height), std::pair(64, 48)) << name;
        double top_red = 0;
        for (std::ptrdiff_t i = 0; i < std::ptrdiff_t{64} * 24; ++i) {
            top_red += pixels[4 * i];
        }
        EXPECT_NEAR(top_red, 25 * 16 * 1.5, 1.5) << name;
    }
}

TEST_F(Commands, RenderWritesAToneMappedPngWithThePreviewScene) {
    stdout_of("mote render spray.json --time 0.5 --size 64x48 -o a.png");
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load((folder / "a.png").c_str(), &width, &height, nullptr, 3), &stbi_image_free};
    ASSERT_EQ(std::pair(width, height), std::pair(64, 48));
    const auto channel = [&](int x, int y, int c) { return pixels.get()[3 * (y * 64 + x) + c]; };
    EXPECT_EQ(channel(32, 13, 0), 255);
    EXPECT_TRUE(channel(0, 47, 2) > 0 && channel(0, 47, 2) < 40) << "a night sky";
}

TEST_F(Commands, BenchReportsEveryMetric) {
    const std::string json =
        stdout_of("mote bench spray.json --time 0.3 --frames 12 --size 64x48 --json");
    EXPECT_THAT(json, AllOf(StartsWith("{"), HasSubstr(R"("alive": 25,)"),
                            ContainsRegex(R"("renderer": "[^"]+")")));
    for (const std::string metric : {"simulate_ms", "draw_ms", "frame_ms", "gpu_bytes"}) {
        EXPECT_THAT(json, ContainsRegex('"' + metric + R"(": [0-9.]*[1-9][0-9.]*,)"));
    }
}

TEST_F(Commands, SetChangesAParameterOrSaysWhyNot) {
    folder.write(
        "a.json",
        effect_text(single_particle(
                        "", R"("size": {"expression": "bulk"}, "color": {"expression": "tint"})"),
                    R"("parameters": {"bulk": {"value": 1, "max": 9}, "tint": [1, 1, 1, 1]})"));
    EXPECT_THAT(stdout_of("mote dump --set bulk=7.5 a.json --set tint=4,3,2,1 --time 0.1"),
                HasSubstr(",7.5,4,3,2,1,"));
    EXPECT_THAT(stderr_of("mote dump a.json --set bluk=1", 1),
                HasSubstr(R"(Did you mean "bulk"?)"));
    EXPECT_THAT(stderr_of("mote dump a.json --set bulk=10", 1),
                HasSubstr("a.json: --set bulk: 10 is out of range"));
    EXPECT_THAT(stderr_of("mote dump a.json --set bulk=big", 1), HasSubstr("not a value"));
    EXPECT_THAT(stderr_of("mote dump a.json --set bulk", 2), HasSubstr("NAME=VALUE"));
}

TEST_F(Commands, RunModuleFilesOnlyWhenAllowedAndNameTheLineOfAnError) {
    const std::string header = R"(/* {"id": "big", "stage": "appearance", "description": ""} */)";
    folder.write("big.glsl",
                 header + "\nvoid apply(Parameters self, inout Particle p) { p.size = 42.0; }");
    folder.write("a.json", effect_text(single_particle(R"({"type": "big"})"),
                                       R"("module_files": ["big.glsl"])"));
    EXPECT_THAT(stderr_of("mote dump a.json", 1), HasSubstr("--allow-modules"));
    EXPECT_THAT(stdout_of("mote dump a.json --allow-modules --time 0.1"), HasSubstr(",42,"));

    folder.write("big.glsl",
                 header + "\n\nvoid apply(Parameters self, inout Particle p) { p.size = ; }");
    EXPECT_THAT(stderr_of("mote check a.json", 0), HasSubstr("only their headers"));
    EXPECT_THAT(stderr_of("mote check a.json --allow-modules", 1), HasSubstr("big.glsl: line 3: "));
}

TEST_F(Commands, WarnOfDroppedSpawnsNanAndLikelyMistakes) {
    folder.write(
        "a.json",
        effect_text(
            R"x({"capacity": 10, "spawn": [{"type": "burst"}, {"type": "burst", "time": 9}, {"type": "trigger"}], "initial": {"speed": {"expression": "log(0)"}}})x"));
    EXPECT_THAT(folder.run("mote dump a.json").err,
                AllOf(HasSubstr("90 births did not fit"), HasSubstr("10 particles became NaN"),
                      HasSubstr("nothing is alive at 2.5 s")));
    EXPECT_THAT(stderr_of("mote check a.json", 0),
                AllOf(HasSubstr("never comes"), HasSubstr("nothing fires the trigger")));
    EXPECT_THAT(stderr_of("mote rendr a.json", 2), HasSubstr(R"(Did you mean "render"?)"));
}

TEST_F(Commands, TimeCountsFromTheEndOfAPrewarm) {
    folder.write("a.json", effect_text(single_particle(""), R"("prewarm": 1.5)"));
    EXPECT_THAT(stdout_of("mote dump a.json --time 0.25 --fps 7"), HasSubstr("emitter,0,1.75,"));
}

TEST_F(Commands, DumpAndRenderFollowThePreviewTrack) {
    folder.write(
        "a.json",
        effect_text(
            R"({"spawn": [{"type": "trigger", "name": "go", "count": 1}], "initial": {"lifetime": 9, "speed": 0, "size": 99},
            "renderers": [{"type": "billboard", "profile": "square"}]})",
            R"("preview_track": [{"time": 0.5, "type": "trigger", "trigger": "go"}])"));
    EXPECT_THAT(stdout_of("mote dump a.json --time 0.75 --fps 7"), HasSubstr("emitter,0,0.25,"));
    const auto brightness = [&](const std::string& seconds) {
        stdout_of("mote render a.json --raw --size 8x8 -o a.png --time " + seconds);
        return load_image(folder / "a.png").value().pixels.front().r;
    };
    EXPECT_EQ(brightness("0.5"), 0);
    EXPECT_GT(brightness("0.55"), 0.5);
}

TEST_F(Commands, DumpIsInTheWorldWhileTheTrackMovesTheEffect) {
    folder.write(
        "a.json",
        effect_text(
            single_particle("", R"("velocity": [0, 0, 1])", R"("name": "left")") + "," +
                single_particle("", "",
                                R"("name": "carried", "space": "local", "position": [0, 0, 1])"),
            R"("preview_track": [{"type": "move", "position": [8, 0, 0], "rotation": [0, 180, 0], "duration": 1}])"));
    EXPECT_EQ(
        stdout_of(
            R"(mote dump a.json --time 0.5 --fps 7 | awk -F , 'NR > 1 { printf "%s %.2f %.2f %.2f,", $1, 1 + $4, 1 + $6, 1 + $9 }')"),
        "left 1.00 1.50 2.00,carried 6.00 1.00 -2.14,");
}

TEST_F(Commands, CheckNamesAMissingBoneClipAndSoundAndTheEffectPlaysOn) {
    folder.write(
        "a.json",
        effect_text(single_particle("", "", R"("bone": "left_hnad")"),
                    R"("character": {"clip": "dance"}, "sounds": [{"file": "boom.wav"}])"));
    EXPECT_THAT(folder.run("mote check a.json").err,
                AllOf(ContainsRegex("bone.*left_hnad.*left_hand"), ContainsRegex("clip.*dance"),
                      HasSubstr("boom.wav")));
    EXPECT_THAT(stdout_of("mote dump a.json --time 0.25"), HasSubstr("emitter,0,0.25,"));
}

TEST_F(Commands, CheckWarnsOnceOfWhatAMeshFileLeavesOut) {
    folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nl 1 2\n");
    folder.write("a.json",
                 effect_text(R"({"name": "bits", "shape": {"type": "mesh_surface", "mesh": "a.obj"},
        "renderers": [{"type": "mesh", "mesh": "a.obj"}]})"));
    const auto checked = folder.run("mote check a.json");
    EXPECT_EQ(checked.status, 0);
    EXPECT_THAT(checked.err,
                HasSubstr(R"(warning: a.json: emitter "bits": a.obj: Mote leaves out its lines.)"));
    EXPECT_EQ(checked.err.find("leaves out"), checked.err.rfind("leaves out"));
}

TEST_F(Commands, AcceptABundleFolderAndIdentifyOtherInputs) {
    folder.write("hit/dot.tga", tga_file(1, {{255, 0, 0}}));
    folder.write("hit/effect.json",
                 effect_text(single_particle(
                     "", "", R"("renderers": [{"type": "billboard", "texture": "dot.tga"}])")));
    EXPECT_THAT(stderr_of("mote check hit", 0), HasSubstr("hit: ok"));
    EXPECT_THAT(stdout_of("mote dump hit/ --time 0.1"), HasSubstr("\nemitter,0,"));
    stderr_of("cd hit && mote export . --to bundle -o ../copy", 0);
    EXPECT_THAT(folder.read("copy/effect.json"), HasSubstr(R"("name": "hit")"));

    folder.write("sparks.tscn", "[gd_scene format=3]");
    for (const std::string command : {"mote", "mote check", "mote dump", "mote bench",
                                      "mote render -o a.png", "mote export --to bundle -o out"}) {
        EXPECT_THAT(stderr_of(command + " copy/assets", 1),
                    HasSubstr("copy/assets: this folder has no effect.json"));
        EXPECT_THAT(stderr_of(command + " sparks.tscn", 1),
                    HasSubstr("sparks.tscn: this is a Godot scene"));
    }
}

} // namespace
} // namespace mote::test
