#pragma once

#include "editor/viewport/quarry.hpp"
#include "editor/viewport/test_path.hpp"
#include "editor/viewport/transport.hpp"
#include "effect/doubts.hpp"
#include "import/file_assets.hpp"
#include "runtime/player.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace mote::editor {

/// The document, playing. It follows edits without restarting.
class Preview {
public:
    explicit Preview(gl::Device& device) : device_(device), telemetry_(std::in_place) {}

    Transport transport;

    /// The next effect that is shown starts from the beginning.
    void reset(std::optional<std::uint32_t> seed = {});
    /// Takes effect in the next `advance`, so that a frame can first say that it is compiling.
    void show(const Effect& effect, const std::filesystem::path& folder, ModuleFiles consent,
              const TestPath& path = {});
    /// Shows it at once if it compiles, and otherwise plays on as before.
    [[nodiscard]] Result<> try_showing(const Effect& effect);
    /// Has the assets that have changed on disk read again.
    void notice_changed_assets();

    [[nodiscard]] std::vector<std::string> triggers() const;
    /// As a game would, at the effect's origin. It is forgotten at the next seek or pause.
    void fire(const std::string& trigger);

    /// Call once a frame with the real time that has passed. See `Transport::advance`.
    void advance(double seconds, double slice);
    /// Whether the picture and the figures are up to date, and will stay so.
    [[nodiscard]] bool at_rest() const;
    [[nodiscard]] bool starting() const { return !player_ && outdated_; }

    /// While a mesh is being fractured: the share that is done. The last effect plays on meanwhile.
    [[nodiscard]] std::optional<double> fracturing() const { return quarry_.progress(); }

    /// Draws again only if something has changed. Until a replay arrives, or while told to `hold`,
    /// only a change of view counts. Null if the GPU cannot hold the picture.
    [[nodiscard]] const gl::Texture* picture(const Camera& camera, glm::ivec2 size,
                                             const Staging& staging, bool hold = false);
    /// The emitter whose particle is nearest to a pixel of the picture, if one is within `reach`.
    [[nodiscard]] std::optional<std::string> emitter_at(glm::vec2 pixel, float reach) const;
    /// From the effect's space to the world's.
    [[nodiscard]] glm::mat4 transform() const;

    [[nodiscard]] Telemetry& telemetry() { return *telemetry_; }
    [[nodiscard]] const Telemetry& telemetry() const { return *telemetry_; }
    /// Why what is shown is not the document, if it is not.
    [[nodiscard]] const std::vector<Doubt>& faults() const { return faults_; }
    [[nodiscard]] gl::Device& device() const { return device_; }

private:
    struct Subject {
        Effect effect;
        std::filesystem::path folder;
        ModuleFiles consent;
        TestPath path;
        bool operator==(const Subject&) const = default;
    };
    struct Framing {
        Camera camera;
        glm::ivec2 size;
        Staging staging;
        bool operator==(const Framing&) const = default;
    };

    void take_up();
    [[nodiscard]] Result<> play(const Effect& effect);
    void draw(const Framing& framing);

    gl::Device& device_;
    std::optional<Subject> wanted_;
    std::optional<Subject> played_;
    bool outdated_ = false;
    FileAssets files_{{}};
    Quarry quarry_;
    std::unique_ptr<Player> player_;
    std::optional<std::uint32_t> seed_;
    std::optional<Telemetry> telemetry_;
    std::vector<Doubt> faults_;

    std::optional<Canvas> canvas_;
    std::optional<Framing> drawn_;
    bool changed_ = false; ///< Whether the particles or their looks have, since they were drawn.
    const gl::Texture* picture_ = nullptr;
};

} // namespace mote::editor
