#include "editor/document/autosave.hpp"
#include "editor/document/edits.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

TEST(Recovery, KnowsThatTheFileHasSinceChangedAndThatADeletedOneIsUnsaved) {
    const test::Folder folder;
    folder.write("a.json", test::effect_text(""));
    Document document = Document::open(folder / "a.json").value();
    document.change(starter_effect(), "edit");
    ASSERT_TRUE(Autosave{folder / "recovery"}.save(document));
    folder.write("a.json", test::effect_text("{}"));
    EXPECT_TRUE(
        Autosave::find_abandoned(folder / "recovery").value().recover().value().changed_on_disk());

    document.undo();
    std::filesystem::remove(folder / "a.json");
    document.check_file_exists();
    EXPECT_TRUE(document.modified());
}

TEST(Recovery, OffersOnlyAutosavesThatNoRunningEditorHolds) {
    const test::Folder folder;
    Document document{Effect{}, folder.path()};
    document.change(starter_effect(), "edit");
    std::optional<Autosave> running{folder / "recovery"};
    ASSERT_TRUE(running->save(document));
    EXPECT_FALSE(Autosave::find_abandoned(folder / "recovery"));

    running.reset();
    const Document recovered =
        Autosave::find_abandoned(folder / "recovery").value().recover().value();
    EXPECT_TRUE(recovered.effect() == starter_effect());
    EXPECT_TRUE(recovered.modified());
    EXPECT_TRUE(std::filesystem::equivalent(recovered.folder(), folder.path()));
}

} // namespace
} // namespace mote::editor
