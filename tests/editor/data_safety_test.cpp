#include "editor/document/edits.hpp"
#include "editor/editor_driver.hpp"
#include "effect/io/effect_file.hpp"

namespace mote::test {
namespace {

using DataSafety = EditorDriver;

TEST_F(DataSafety, UnsavedEditsAreRecoveredAfterACrash) {
    const std::string original = to_json(editor::starter_effect());
    open(original);
    keys("ctrl+e F2");
    enter("unsaved");
    await("an autosave",
          [&] { return folder.run("grep -rq unsaved settings/mote/recovery").status == 0; });
    crash();

    launch("a.json");
    click("/Recover");
    EXPECT_EQ(title(), "a.json* - Mote\n");
    EXPECT_EQ(folder.read("a.json"), original);
    EXPECT_EQ(saved().emitters.at(1).name, "unsaved");
    quit();

    launch("a.json");
    EXPECT_FALSE(shows("/Recover"));
}

TEST_F(DataSafety, AFileThatChangesIsReloadedButNeverOverUnsavedEdits) {
    Effect effect = editor::starter_effect();
    open(to_json(effect));
    editor::add_emitter(effect, "emitter");
    ASSERT_TRUE(save_effect(effect, folder / "a.json"));
    await("the reload", [&] { return shows("id burst/row"); });

    keys("ctrl+e");
    sync_input();
    ASSERT_TRUE(save_effect(editor::starter_effect(), folder / "a.json"));
    await("the question", [&] { return shows("/Keep mine"); });
    EXPECT_TRUE(shows("id emitter_2/row"));
    click("/Reload");
    EXPECT_FALSE(shows("id emitter_2/row"));
    keys("ctrl+z");
    EXPECT_TRUE(shows("id emitter_2/row"));
}

TEST_F(DataSafety, CommentsAreNotSavedOverWithoutAWarning) {
    const std::string original = "// Tuned for the cave.\n" + to_json(editor::starter_effect());
    open(original);
    keys("ctrl+e ctrl+s");
    click("/Cancel");
    EXPECT_EQ(folder.read("a.json"), original);
    keys("ctrl+s");
    click("/Save anyway");
    await("the save", [&] { return folder.read("a.json") != original; });
    EXPECT_EQ(load_effect(folder / "a.json").value().emitters.size(), 2U);
}

TEST_F(DataSafety, NoWorkIsLostToAFailedOpenAFailedSaveOrAQuit) {
    folder.write("broken.json", "{");
    open(to_json(editor::starter_effect()));
    keys("ctrl+o");
    enter("broken.json");
    keys("Escape ctrl+e ctrl+shift+s");
    enter("no such folder/b");
    keys("Escape ctrl+q Escape ctrl+shift+s");
    enter("b");
    sync_input();
    EXPECT_EQ(load_effect(folder / "b.json").value().emitters.size(), 2U);

    keys("ctrl+e ctrl+q Return");
    EXPECT_EQ(await_exit(), "0\n");
    EXPECT_EQ(load_effect(folder / "b.json").value().emitters.size(), 3U);
    EXPECT_EQ(load_effect(folder / "a.json").value().emitters.size(), 1U);
}

TEST_F(DataSafety, TheLayoutAndRecentFilesAreRemembered) {
    open(to_json(editor::starter_effect()));
    const glm::ivec2 gutter = position_of("/left splitter");
    drag(gutter, {48, 0});
    quit();

    launch("a.json");
    EXPECT_NEAR(position_of("/left splitter").x, gutter.x + 48, 2);
    keys("ctrl+n ctrl+p");
    EXPECT_EQ(title(), "Untitled - Mote\n");
    enter("a.json");
    EXPECT_EQ(title(), "a.json - Mote\n");
}

} // namespace
} // namespace mote::test
