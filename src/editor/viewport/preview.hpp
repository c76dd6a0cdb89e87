#pragma once

#include "import/file_assets.hpp"
#include "runtime/player.hpp"
#include "sim/census.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace mote::editor {

/// The document, playing. It follows edits without restarting.
class Preview {
public:
    explicit Preview(gl::Device& device) : device_(device) {}

    bool playing = true;
    double speed = 1;

    /// The next effect that is shown starts from the beginning.
    void reset(std::optional<std::uint32_t> seed = {});
    /// Does nothing if that is what it already shows.
    void show(const Effect& effect, const std::filesystem::path& folder, ModuleFiles consent);
    /// Shows it if it compiles, and otherwise plays on as before.
    [[nodiscard]] Result<> try_showing(const Effect& effect);
    /// Makes the next `show` read again the assets that have changed on disk.
    void notice_changed_assets();

    /// Call once a frame with the real time that has passed.
    void advance(double seconds);
    void step();
    void restart();
    /// How much of the prewarm is done, while that is running.
    [[nodiscard]] std::optional<double> prewarm_progress() const;
    void skip_prewarm();

    /// Draws again only if something has changed. Null if the GPU cannot hold the picture.
    [[nodiscard]] const gl::Texture* picture(const Camera& camera, glm::ivec2 size,
                                             const Staging& staging);

    [[nodiscard]] double seconds() const;
    /// The real time between recent frames of playback.
    [[nodiscard]] double frame_seconds() const { return frame_seconds_; }
    [[nodiscard]] Population population(const std::string& emitter) const;
    [[nodiscard]] Population total_population() const;
    /// Why what is shown is not the document, if it is not.
    [[nodiscard]] const Diagnostics& problems() const { return problems_; }
    [[nodiscard]] std::size_t gpu_bytes() const { return device_.bytes(); }

private:
    struct Framing {
        Camera camera;
        glm::ivec2 size;
        Staging staging;
        bool operator==(const Framing&) const = default;
    };

    [[nodiscard]] Result<> play(const Effect& effect);
    [[nodiscard]] bool finished() const;

    gl::Device& device_;
    std::optional<Effect> shown_;
    std::filesystem::path folder_;
    FileAssets files_{{}};
    bool assets_changed_ = false;
    ModuleFiles consent_ = ModuleFiles::Refuse;
    std::unique_ptr<Player> player_;
    InstanceId instance_{};
    std::optional<std::uint32_t> seed_;
    Census census_;
    double frame_seconds_ = 0;
    Diagnostics problems_;

    std::optional<Canvas> canvas_;
    std::optional<Framing> drawn_; ///< What the picture shows, while that is still true.
    const gl::Texture* picture_ = nullptr;
};

} // namespace mote::editor
