#include "editor/editor_driver.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"

namespace mote::test {
namespace {

class LiveLinks : public EditorDriver {
protected:
    [[nodiscard]] std::size_t bundled_emitters() const {
        return load_effect(folder / "a_bundle/effect.json").value().emitters.size();
    }
};

TEST_F(LiveLinks, EachSaveExportsTheBundleAgainUntilItIsTurnedOff) {
    folder.write("a.json", effect_text("", R"("export": {"bundle": {"spirv": false}})"));
    launch("a.json");
    keys("ctrl+shift+x");
    click("dialog/Export");
    await("the export", [&] { return shows("dialog/written"); });
    keys("Escape ctrl+e ctrl+s");
    await("the notice", [&] { return shows("Saved, and exported to a_bundle"); });
    EXPECT_EQ(bundled_emitters(), 1U);

    // A file that no export wrote is never replaced.
    const std::string exported = folder.read("a_bundle/effect.json");
    folder.write("a_bundle/effect.json", "mine");
    keys("ctrl+s");
    await("the failure", [&] { return shows("--overwrite."); });
    EXPECT_EQ(folder.read("a_bundle/effect.json"), "mine");
    folder.write("a_bundle/effect.json", exported);
    quit();

    // The link is remembered, and quitting waits for the export.
    launch("a.json");
    keys("ctrl+e ctrl+s");
    sync_input();
    quit();
    EXPECT_EQ(bundled_emitters(), 2U);

    launch("a.json");
    keys("ctrl+shift+x");
    click("dialog/live_link");
    keys("Escape ctrl+e");
    EXPECT_EQ(saved().emitters.size(), 3U);
    quit();
    EXPECT_EQ(bundled_emitters(), 2U);
}

} // namespace
} // namespace mote::test
