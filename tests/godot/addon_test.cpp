#include "effect/io/effect_file.hpp"
#include "godot/godot_project.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

using AddonPresets = testing::TestWithParam<int>;

TEST_P(AddonPresets, MatchMotesOwnPictures) {
    GodotProject project;
    const std::vector<Preset> presets = half_of_the_presets(GetParam());
    const auto file_of = [](const std::string& name) {
        return fmt::format("{0}/{0}.motebundle", name);
    };
    for (const auto& [name, effect, seconds, tolerance] : presets) {
        project.add(effect, "bundle", name);
        project.add_shot(file_of(name), effect, seconds);
    }
    project.draw_shots();
    for (const auto& [name, effect, seconds, tolerance] : presets) {
        Scene scene{effect};
        const Image expected = expected_shot(scene, seconds);
        const Image drawn = project.shot(file_of(name));
        save_comparison("addon_" + name, expected, drawn);
        const double difference = Footprint{expected, 4}.difference_from({drawn, 4});
        fmt::print("{} differs by {:.2f}%\n", name, 100 * difference);
        EXPECT_LT(difference, 0.01 * tolerance) << name;
    }
}
INSTANTIATE_TEST_SUITE_P(Halves, AddonPresets, testing::Values(0, 1));

class Addon : public testing::Test {
protected:
    /// Runs node_tests.gd, and returns Godot's output.
    std::string run_node_tests(const std::string& tests, const std::string& options = "") {
        std::string output =
            project.run(fmt::format("--fixed-fps 60 {} -s node_tests.gd -- {}", options, tests));
        EXPECT_THAT(output, HasSubstr("every test passed"));
        return output;
    }

    GodotProject project;
};

TEST_F(Addon, NodesDoWhatTheManualSaysOnBothRenderersUnderTheValidationLayer) {
    for (const char* name : {"square", "spell", "lit", "faller", "decal", "hat"}) {
        project.add_bundle(name);
    }
    EXPECT_EQ(complaints_in(project.import()), "");
    EXPECT_EQ(complaints_in(run_node_tests("test_", "--gpu-validation")), "");
    EXPECT_EQ(complaints_in(
                  run_node_tests("test_drawing_", "--gpu-validation --rendering-method mobile")),
              "");
}

TEST_F(Addon, SaysWhyItCannotRunAndSurvivesEveryDamagedFile) {
    project.add_bundle("square");
    project.import();
    EXPECT_THAT(run_node_tests("without_gpu", "--rendering-method gl_compatibility"),
                HasSubstr("which the Compatibility renderer does not have"));
    EXPECT_EQ(complaints_in(run_node_tests("without_gpu", "--headless")), "");
    EXPECT_THAT(run_node_tests("mistakes"),
                testing::AllOf(HasSubstr("Square: \"width\" takes a float, not a Vector2"),
                               HasSubstr("\"width\" is not finite"),
                               HasSubstr("no parameter called \"wdith\"")));
    EXPECT_THAT(run_node_tests("damaged_bundles"),
                testing::AllOf(HasSubstr("cannot be played"),
                               HasSubstr("shaders.motespirv: the file is damaged"),
                               HasSubstr("effect.json")));

    project.folder.write("lost/lost.motebundle", project.folder.read("square/square.motebundle"));
    project.folder.write("cut/cut.motebundle", "{\"files\": [");
    project.folder.write("out/out.motebundle", R"({"files": ["../project.godot"]})");
    EXPECT_THAT(project.import(),
                testing::AllOf(HasSubstr("lost.motebundle: its folder has no effect.json"),
                               HasSubstr("cut.motebundle is damaged"),
                               HasSubstr("its folder has no ../project.godot")));
}

TEST_F(Addon, PlaysInTheEditorAndAgainWhenMoteExportsAnew) {
    project.folder.write(
        "square.json",
        to_json(load_effect(MOTE_SOURCE_DIR "/tests/godot/effects/square.json").value()));
    ASSERT_EQ(project.folder.run("mote export square.json --to bundle -o square").status, 0);
    const std::string output = project.run("--editor editor_test.tscn");
    EXPECT_THAT(output, HasSubstr("the editor test passed"));
    EXPECT_EQ(complaints_in(output), "");
    EXPECT_THAT(
        project.folder.read("editor_test.tscn"),
        testing::AllOf(HasSubstr("parameters/width = 3.0"), testing::Not(HasSubstr("Compositor"))));
}

TEST_F(Addon, ARunningSceneShowsEachExportAndPlaysOn) {
    project.folder.write(
        "square.json",
        to_json(load_effect(MOTE_SOURCE_DIR "/tests/godot/effects/square.json").value()));
    ASSERT_EQ(project.folder.run("mote export square.json --to bundle -o square").status, 0);
    project.import();
    EXPECT_EQ(complaints_in(run_node_tests("live_link")), "");
}

TEST_F(Addon, PlaysInAnExportedGame) {
    project.add_bundle("square");
    ASSERT_EQ(project.folder
                  .run("mkdir game && sed -i \"s#TEMPLATE#$('" MOTE_SOURCE_DIR
                       "/scripts/lib/godot4' --template)#\" export_presets.cfg")
                  .status,
              0);
    project.import();
    project.run("--headless --export-release Linux game/game.x86_64");
    ASSERT_EQ(
        project.folder.run("find . -mindepth 1 -maxdepth 1 ! -name game -exec rm -r {} +").status,
        0);
    EXPECT_THAT(project.folder.run("ldd game/libmote_godot.so").out,
                testing::ContainsRegex("libfmt.* => [^ ]*game/"));
    const std::string output = project.run("--game \"$PWD/game/game.x86_64\"");
    EXPECT_THAT(output, HasSubstr("the game drew 0.50 0.25 0.10"));
    EXPECT_EQ(complaints_in(output), "");
}

TEST_F(Addon, TheDemoAnswersTheMouseAndTheKeyboard) {
    ASSERT_EQ(project.folder
                  .run("find . -mindepth 1 -maxdepth 1 ! -name play_demo.gd -exec rm -r {} + && "
                       "unzip -q '" MOTE_GODOT_DEMO_ZIP "' && mv mote-demo/* .")
                  .status,
              0);
    EXPECT_EQ(complaints_in(project.import()), "");
    const std::string output = project.run("--fixed-fps 30 -s play_demo.gd");
    EXPECT_THAT(output, testing::AllOf(HasSubstr("the spell is in its release"),
                                       HasSubstr("the hillside plays 3 effects")));
    EXPECT_EQ(complaints_in(output), "");
    EXPECT_EQ(project.folder.run("cp courtyard.png hillside.png '" MOTE_GODOT_HOME "'").status, 0);
}

} // namespace
} // namespace mote::test
