// Drives the real window with xdotool. ctest runs this suite on a virtual screen of 1280x900,
// which the window fills, and the places below are on that screen.
#include "editor/document/edits.hpp"
#include "effect/effect_file.hpp"
#include "effect/extremes.hpp"
#include "support/folder.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <chrono>
#include <cstdlib>
#include <thread>

namespace mote::test {
namespace {

constexpr const char* first_emitter = "100 128";
constexpr const char* third_emitter = "100 176";
constexpr const char* rate_field = "1110 394";
constexpr const char* least_lifetime_field = "1050 534";
constexpr const char* add_module_button = "1230 810";
constexpr const char* gravity_item = "875 573";
constexpr const char* size_field = "1110 646";
constexpr const char* size_menu = "1248 646";
constexpr const char* expression_item = "1115 727";

class EditorWindow : public testing::Test {
protected:
    Folder folder;

    void TearDown() override { static_cast<void>(folder.run("kill $(cat pid)")); }

    void launch(const std::string& arguments) {
        on_display(fmt::format("(mote {} & echo $! >pid; wait $!; echo $? >status) >log 2>&1 &",
                               arguments));
        on_display(
            "timeout 120 xdotool search --sync --onlyvisible --name ' - Mote$' mousemove 600 400");
    }

    /// Input is sent as fast as it can be, far faster than frames are drawn. None may be lost.
    void xdotool(const std::string& commands) { on_display("xdotool " + commands); }
    void click(const char* place) { xdotool(fmt::format("mousemove {} click 1", place)); }
    void type_line(const std::string& text) {
        on_display(fmt::format("xdotool type '{}' && xdotool key Return", text));
    }

    std::string wait_for(const std::string& file) {
        using namespace std::chrono_literals;
        for (int tries = 0; tries < 1200 && folder.read(file).empty(); ++tries) {
            std::this_thread::sleep_for(100ms);
        }
        return folder.read(file);
    }

    /// Ctrl+S always writes, so the file comes back once the editor has got that far.
    std::string save(const std::string& file) {
        std::filesystem::remove(folder / file);
        xdotool("key ctrl+s");
        return wait_for(file);
    }

    void quit() {
        xdotool("key ctrl+q");
        EXPECT_EQ(wait_for("status"), "0\n") << folder.read("log");
        std::filesystem::remove(folder / "status");
    }

private:
    void on_display(const std::string& command) {
        const char* display = std::getenv("DISPLAY");
        ASSERT_NE(display, nullptr) << "run this suite through ctest, which gives it a screen";
        const auto outcome = folder.run(fmt::format("export DISPLAY={}; {}", display, command));
        ASSERT_EQ(outcome.status, 0) << command << "\n" << outcome.err << folder.read("log");
    }
};

TEST_F(EditorWindow, EditsSavesAndReopensAnEffect) {
    const std::string original = to_json(editor::starter_effect());
    folder.write("a.json", original);
    launch("a.json");
    xdotool("key space");
    EXPECT_EQ(save("a.json"), original);

    xdotool(fmt::format(
        "mousemove {} mousedown 1 mousemove_relative 30 0 mousemove_relative 30 0 mouseup 1",
        rate_field));
    const double dragged =
        extremes_of(parse_effect(save("a.json")).value().emitters.at(0).spawn.at(0), "rate", {})
            .max;
    EXPECT_GT(dragged, 330);
    xdotool("key ctrl+z");
    EXPECT_EQ(save("a.json"), original) << "one drag is one undo step";
    xdotool("key ctrl+shift+z");

    click(least_lifetime_field);
    type_line("0.25");
    click(add_module_button);
    click(gravity_item);
    xdotool("key ctrl+shift+e F2");
    type_line("50% #sparks");
    xdotool("key ctrl+e");
    xdotool(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", third_emitter,
                        first_emitter));

    const std::string saved = save("a.json");
    const Effect effect = parse_effect(saved).value();
    ASSERT_EQ(effect.emitters.size(), 1U);
    const Emitter& emitter = effect.emitters[0];
    EXPECT_EQ(extremes_of(emitter.spawn.at(0), "rate", {}).max, dragged);
    EXPECT_EQ(extremes_of(emitter.initial, "lifetime", {}).min, 0.25);
    EXPECT_EQ(extremes_of(emitter.initial, "lifetime", {}).max, 0.9);
    EXPECT_EQ(emitter.modules.at(0).type->id, "gravity");
    ASSERT_EQ(emitter.children.size(), 2U);
    EXPECT_EQ(emitter.children[0].name, "50% #sparks");
    EXPECT_EQ(emitter.children[1].name, "emitter_2");
    quit();

    launch("a.json");
    EXPECT_EQ(save("a.json"), saved);
    quit();
}

TEST_F(EditorWindow, TakesAnExpressionOnlyOnceItIsRight) {
    folder.write("a.json", to_json(editor::starter_effect()));
    launch("a.json");
    xdotool("key space");
    click(size_menu);
    click(expression_item);
    click(size_field);
    xdotool("key End");
    type_line(" * (1 +");
    EXPECT_THAT(save("a.json"), testing::HasSubstr(R"("size": {"expression": "0.08"})"));

    click(size_field);
    xdotool("key End type ' time)'");
    EXPECT_THAT(save("a.json"),
                testing::HasSubstr(R"x("size": {"expression": "0.08 * (1 + time)"})x"));
    xdotool("key Return");
    quit();
}

TEST_F(EditorWindow, LosesNoWorkToAFailedOpenAFailedSaveOrAQuit) {
    folder.write("a.json", to_json(editor::starter_effect()));
    folder.write("broken.json", "{");
    launch("a.json");
    xdotool("key space ctrl+o");
    type_line("broken.json");
    xdotool("key Escape ctrl+e ctrl+shift+s");
    type_line("no such folder/b");
    xdotool("key Escape ctrl+q Escape ctrl+shift+s");
    type_line("b");
    EXPECT_EQ(parse_effect(wait_for("b.json")).value().emitters.size(), 2U);

    xdotool("key ctrl+e ctrl+q Return");
    EXPECT_EQ(wait_for("status"), "0\n");
    EXPECT_EQ(load_effect(folder / "b.json").value().emitters.size(), 3U);
    EXPECT_EQ(load_effect(folder / "a.json").value().emitters.size(), 1U);
}

} // namespace
} // namespace mote::test
