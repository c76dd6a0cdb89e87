// tests/frozen/1/config is what the first release's editor left in its settings folder, after it
// was killed twice with unsaved work.
#include "editor/document/autosave.hpp"
#include "editor/document/preferences.hpp"
#include "editor/document/trust.hpp"
#include "effect/io/effect_file.hpp"
#include "support/folder.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace mote::editor {
namespace {

class FrozenConfig : public testing::Test {
protected:
    test::Folder folder;

    FrozenConfig() {
        std::filesystem::copy(MOTE_SOURCE_DIR "/tests/frozen/1/config", folder.path(),
                              std::filesystem::copy_options::recursive);
        folder.write("effects/spring.glsl", folder.read("trusted_modules/3f66365e.glsl"));
        folder.write("effects/hit_spark.json", folder.read("recovery/662cfaed/base"));
    }

    /// Later versions may add keys, and an effect is saved in the latest format.
    void expect_all_kept(const std::string& file, const std::string& now) const {
        nlohmann::json old = nlohmann::json::parse(folder.read(file));
        if (old.contains("emitters")) {
            old["version"] = format_version;
        }
        for (const nlohmann::json& change : nlohmann::json::diff(old, nlohmann::json::parse(now))) {
            EXPECT_EQ(change["op"], "add") << change;
        }
    }
};

TEST_F(FrozenConfig, EverySettingIsReadAndWrittenBack) {
    const SettingsFile settings{folder / "settings.json"};
    EXPECT_EQ(to_string(settings.errors()), "");
    const Preferences wanted{
        .interface_scale = 1.125,
        .left_width = 17.5,
        .right_width = 22,
        .timeline_height = 9,
        .info_height = 11.25,
        .window_width = 1200,
        .window_height = 680,
        .move_snap = 0.5,
        .rotate_snap = 45,
        .scale_snap = 0.2,
        .checkpoint_mib = 256,
        .snapping = true,
        .welcomed = true,
        .recent_files = {"/tmp/effects/hit_spark.json", "/tmp/effects/étincelle 火.json"},
        .effect_folder = "/tmp/effects"};
    EXPECT_TRUE(settings.preferences() == wanted);
    SettingsFile{folder / "again.json"}.save(settings.preferences());
    expect_all_kept("settings.json", folder.read("again.json"));
}

TEST_F(FrozenConfig, UnsavedWorkIsRecoveredWhole) {
    struct Case {
        std::string id;
        std::string file;
        std::string added_emitter;
    };
    for (const auto& [id, file, added_emitter] :
         {Case{"662cfaed", "hit_spark.json", "embers"}, {"712f88c2", "", "smoke"}}) {
        std::filesystem::create_directory(folder / id);
        std::filesystem::rename(folder / "recovery" / id, folder / id / id);
        const Autosave left = Autosave::find_abandoned(folder / id).value();
        EXPECT_EQ(left.origin(), "/tmp/effects/" + file);

        folder.write((folder / id / id / "origin").string(), (folder / "effects" / file).string());
        const auto document = left.recover();
        ASSERT_TRUE(document) << to_string(document.error());
        expect_all_kept(left.effect_file().string(), to_json(document->effect()));
        EXPECT_EQ(document->effect().emitters.at(1).name, added_emitter);
        EXPECT_EQ(document->title(), file.empty() ? "Untitled" : file);
        EXPECT_EQ(document->folder(), folder / "effects");
        EXPECT_TRUE(document->modified());
        EXPECT_FALSE(document->changed_on_disk());
    }
}

TEST_F(FrozenConfig, ATrustedModuleIsStillTrusted) {
    const TrustedModules trusted{folder / "trusted_modules"};
    EXPECT_TRUE(trusted.covers(load_effect(folder / "effects/hit_spark.json").value()));
    folder.write("effects/spring.glsl", folder.read("effects/spring.glsl") + "\n");
    EXPECT_FALSE(trusted.covers(load_effect(folder / "effects/hit_spark.json").value()));
}

} // namespace
} // namespace mote::editor
