#pragma once

#include "editor/gizmos/gizmo.hpp"
#include "editor/preview/preview_loader.hpp"
#include "editor/preview/sound_player.hpp"
#include "editor/preview/test_path.hpp"
#include "editor/preview/texture_thumbnails.hpp"
#include "editor/preview/transport.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace mote::editor {

/// What a game would choose, for previewing the emitters' scalability settings.
struct ScalabilityPreview {
    Quality quality = Quality::Ultra;
    std::optional<double> distance; ///< From the camera. Without it, distance ranges are ignored.

    bool operator==(const ScalabilityPreview&) const = default;
};

/// Plays the document's effect, and applies edits to it without restarting.
class Preview {
public:
    /// With a `background`, no function waits for a file or for the shader compiler.
    explicit Preview(gpu::Device& device, BackgroundLoader* background = nullptr,
                     BackgroundTask::Priority priority = BackgroundTask::Priority::Normal)
        : device_(device), background_(background), loader_(device, background, priority),
          stats_(std::in_place), events_(device) {}

    Transport transport;
    bool plays_sounds = true;

    /// Makes the next effect that is shown start from the beginning.
    void reset(std::optional<std::uint32_t> seed = {});
    /// Sets the effect to show. The next `advance` shows it, unless it needs new shaders or assets.
    /// The previous effect then keeps playing while those load.
    void show(const Effect& effect, const std::filesystem::path& folder, ModuleFiles module_policy,
              const TestPath& path = {}, const ScalabilityPreview& scalability = {});
    /// See PreviewLoader::check_module_files.
    [[nodiscard]] std::optional<Result<>> check_module_files(const Effect& effect) {
        return loader_.check_module_files(effect);
    }
    /// Reloads the assets that have changed on disk.
    void reload_changed_assets() { loader_.reload_changed_assets(); }

    /// Returns the effect's character, or null if it is not loaded.
    [[nodiscard]] std::shared_ptr<const Character> character();
    /// Returns the frames of the bones that modules are attached to, as they are at the playhead.
    [[nodiscard]] BoneFrames bone_frames() const;
    void play_sound(const SoundCue& cue);
    /// Returns the times at which the state has been seen to change, since the last edit.
    [[nodiscard]] const std::vector<double>& state_changes() const { return *state_changes_; }

    /// Call once a frame with the real time that has passed. See `Transport::advance`.
    void advance(double seconds, double time_budget);
    /// Returns whether the image and the statistics are up to date, and will stay so.
    [[nodiscard]] bool is_idle() const;
    /// Returns whether `advance` or `image` has anything to do, other than to wait for the
    /// background.
    [[nodiscard]] bool needs_frame() const;
    /// Returns whether the image is of an older effect, or other inputs, than were asked for.
    [[nodiscard]] bool is_loading() const {
        return loader_.needs_update() || loader_.pending() != nullptr;
    }
    [[nodiscard]] bool starting() const { return player() == nullptr && loader_.is_outdated(); }
    /// Returns the work that is under way in the background, if there is any.
    [[nodiscard]] const EffectPreparation* pending() const { return loader_.pending(); }

    /// Returns the rendered image, redrawing only if something has changed. During a replay, or
    /// while `defer_redraw` is set, only a change of view redraws. Returns null if the GPU has no
    /// memory for the image.
    [[nodiscard]] const gpu::Texture* image(const Camera& camera, glm::ivec2 size,
                                            const SceneInputs& scene_inputs,
                                            bool defer_redraw = false);
    /// Returns the emitter whose particle is nearest to a pixel of the image, if one is within
    /// `radius`.
    [[nodiscard]] std::optional<std::string> emitter_at(glm::vec2 pixel, float radius) const;
    /// Returns the transform from effect space to world space.
    [[nodiscard]] glm::mat4 transform() const;

    [[nodiscard]] PreviewStats& stats() { return *stats_; }
    [[nodiscard]] const PreviewStats& stats() const { return *stats_; }
    /// Returns the errors that keep the preview from matching the document.
    [[nodiscard]] const std::vector<Warning>& errors() const { return loader_.report().errors; }
    /// Returns what the importers left out of the effect's asset files, and what it plays without.
    [[nodiscard]] const std::vector<Warning>& omissions() const {
        return loader_.report().omissions;
    }
    /// Returns null for a texture that cannot be read, and until its thumbnail has been made.
    [[nodiscard]] const TextureThumbnail* thumbnail_of(const std::string& texture);
    [[nodiscard]] BackgroundLoader* background() const { return background_; }
    [[nodiscard]] gpu::Device& device() const { return device_; }

private:
    struct Content {
        Effect effect;
        std::filesystem::path folder;
        ModuleFiles module_policy;
        TestPath path;
        ScalabilityPreview scalability;
        bool operator==(const Content&) const = default;
    };
    struct ViewSettings {
        Camera camera;
        glm::ivec2 size;
        SceneInputs scene_inputs;
        bool operator==(const ViewSettings&) const = default;
    };

    [[nodiscard]] Player* player() const { return loader_.player(); }
    void load_requested();
    void set_track();
    void invalidate();
    void read_events();
    void draw(const ViewSettings& view_settings);

    gpu::Device& device_;
    BackgroundLoader* background_;
    PreviewLoader loader_;
    std::optional<Content> requested_;
    std::optional<Content> loaded_;
    TextureThumbnails thumbnails_;
    std::optional<std::uint32_t> seed_;
    std::optional<PreviewStats> stats_;
    double track_origin_ = 0;
    SoundPlayer sound_player_;
    gpu::ReadbackQueue events_;
    /// An edit replaces this, so that readbacks from before it are lost with the old one.
    std::shared_ptr<std::vector<double>> state_changes_ = std::make_shared<std::vector<double>>();
    bool was_playing_ = false;

    std::optional<FrameTargets> targets_;
    std::optional<gpu::RenderTarget> blank_; ///< The image while there is no effect to draw.
    std::optional<ViewSettings> drawn_;
    bool changed_ = false; ///< Whether the particles have changed since they were last drawn.
    const gpu::Texture* image_ = nullptr;
};

} // namespace mote::editor
