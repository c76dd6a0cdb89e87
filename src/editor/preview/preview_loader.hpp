#pragma once

#include "core/scoped_value.hpp"
#include "editor/preview/effect_preparation.hpp"

namespace mote::editor {

/// Keeps a player up to date with an effect. An edit that needs nothing new applies at once, and
/// any other once it has been prepared in the background. The old version plays until then.
class PreviewLoader {
public:
    /// Without a `background`, everything is loaded at once.
    PreviewLoader(gpu::Device& device, BackgroundLoader* background,
                  BackgroundTask::Priority priority)
        : device_(device), background_(background), priority_(priority) {}

    /// Drops the player, and all that is on its way.
    void reset();
    /// Makes the next `update` load the effect, even if it is the same as before.
    void request(const Effect& effect, const std::filesystem::path& folder,
                 ModuleFiles module_policy);
    /// Asks for the passes that `inputs` need. Returns the nearest inputs that can be drawn now.
    [[nodiscard]] SceneInputs request_passes(glm::ivec2 image_size, const SceneInputs& inputs);
    void reload_changed_assets();
    /// Returns whether the player has just been given the requested effect.
    [[nodiscard]] bool update();
    /// Returns whether an effect whose module files have changed can be played, or nothing while
    /// that is being found out. Call it again until it answers.
    [[nodiscard]] std::optional<Result<>> check_module_files(const Effect& effect);
    /// Drops a player that the device has failed under, and reports why.
    void give_up(Warning error);

    /// Returns null until an effect has loaded.
    [[nodiscard]] Player* player() const { return player_.get(); }
    [[nodiscard]] const AssetReport& report() const { return report_; }
    [[nodiscard]] FileAssets& files() { return files_; }
    /// Calls `use` with the assets. Returns null if it needs one that is still to be loaded.
    template <class Use>
    [[nodiscard]] auto with_loaded_files(const Use& use) {
        const ScopedValue refusal{files_.on_miss,
                                  background_ != nullptr ? refuse_to_load : nullptr};
        try {
            return use(files_).value_or(nullptr);
        } catch (const NotPrepared&) {
            return decltype(use(files_).value_or(nullptr)){};
        }
    }

    /// Returns whether the player has yet to be given the requested effect.
    [[nodiscard]] bool is_outdated() const { return outdated_; }
    [[nodiscard]] bool needs_update() const;
    /// Returns the work that is under way in the background, if there is any.
    [[nodiscard]] const EffectPreparation* pending() const;

private:
    struct Version {
        Effect effect;
        ModuleFiles module_policy;
    };
    /// What the window's device is ready to run.
    struct Prepared {
        std::optional<EffectPreparation::Programs> programs;
        PreviewScene scene;
        SceneInputs scene_inputs;
    };

    /// Returns whether it succeeded. Otherwise the report says why.
    bool load_now();
    /// Like `load_now`, but returns nothing if the effect needs more than `prepared` has.
    [[nodiscard]] std::optional<bool> load_if_covered_by(const Prepared& prepared);
    [[nodiscard]] bool adopt(EffectPreparation& finished);
    void set_report(AssetReport report, const Result<>& result);
    [[nodiscard]] bool lacks_passes() const;
    [[nodiscard]] std::shared_ptr<EffectPreparation> prepare(const Version& version) const;

    gpu::Device& device_;
    BackgroundLoader* background_;
    BackgroundTask::Priority priority_;

    std::optional<std::filesystem::path> folder_;
    FileAssets files_{{}};
    std::shared_ptr<UploadCache> uploads_ = std::make_shared<UploadCache>();
    std::unique_ptr<Player> player_;
    AssetReport report_;

    std::optional<Version> requested_;
    std::optional<Version> playing_;
    std::optional<SceneInputs> requested_inputs_;
    glm::ivec2 image_size_{90, 90}; ///< That of the last image, or else a guess.
    bool outdated_ = false;
    bool untried_ = false; ///< Whether the request has changed since the last `update`.
    /// Whether an edit has resized a pool, which may need other programs after a restart.
    bool pools_unprepared_ = false;
    std::optional<Prepared> prepared_;
    std::shared_ptr<EffectPreparation> preparation_;
    bool prepares_edit_ = false; ///< If not, `preparation_` is for the version that is playing.
    std::shared_ptr<EffectPreparation> module_check_;
};

} // namespace mote::editor
