#include "editor/document/preferences.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

TEST(Settings, AreKeptAndADamagedFileIsLeftAlone) {
    const test::Folder folder;
    Preferences preferences{
        .left_width = 20.5, .snapping = true, .asset_folder = "/art", .export_folder = "/game"};
    preferences.add_recent("/a \"b\"\n/火.json");
    SettingsFile{folder / "new/settings.json"}.save(preferences);
    EXPECT_TRUE(SettingsFile{folder / "new/settings.json"}.preferences() == preferences);

    folder.write("bad.json", R"({"left_width": "wide"})");
    SettingsFile damaged{folder / "bad.json"};
    damaged.save(preferences);
    EXPECT_THAT(to_string(damaged.errors()), testing::HasSubstr("bad.json: left_width: "));
    EXPECT_EQ(folder.read("bad.json"), R"({"left_width": "wide"})");
}

} // namespace
} // namespace mote::editor
