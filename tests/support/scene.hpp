#pragma once

#include "import/file_assets.hpp"
#include "runtime/player.hpp"
#include "sim/inspection.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <glm/geometric.hpp>

#include <string_view>
#include <vector>

namespace mote::test {

using Particles = std::vector<ParticleRecord>;

/// One instance of an effect, playing on the real kernels.
class Scene {
public:
    explicit Scene(Effect first, DrawPath path = DrawPath::Auto,
                   const std::filesystem::path& folder = {});
    /// For an effect that names files.
    Scene(const Folder& folder, std::string_view emitters, std::string_view settings = "")
        : Scene(make_effect(emitters, settings, folder.path()), DrawPath::Auto, folder.path()) {}
    explicit Scene(std::string_view emitters, std::string_view settings = "")
        : Scene(make_effect(emitters, settings)) {}

    /// Change it, and then call `apply`.
    Effect effect;
    void apply();

    /// To the nearest step.
    Scene& play_to(double seconds);
    [[nodiscard]] Simulation& simulation() { return player_->simulation(); }

    // Emitters go by id, and the first is meant by default.
    [[nodiscard]] Particles particles(std::string_view emitter = "", InstanceId instance = {});
    /// The only particle that there is.
    [[nodiscard]] ParticleRecord one(std::string_view emitter = "");
    [[nodiscard]] Slice slice(std::string_view emitter = "", InstanceId instance = {});
    /// Of every emitter, one after another.
    [[nodiscard]] Particles everything(InstanceId instance = {});

    /// Linear light on black, through the effect's camera.
    [[nodiscard]] Image light(glm::ivec2 size);
    [[nodiscard]] Image light(glm::ivec2 size, const Staging& staging);
    [[nodiscard]] std::vector<Lamp> lamps() const { return player_->lamps(); }
    /// As a display would show it.
    [[nodiscard]] Image picture(glm::ivec2 size);

private:
    [[nodiscard]] const RunningEmitter& find(std::string_view id);
    void draw(const Canvas& canvas, const Staging& staging);

    FileAssets assets_;
    std::unique_ptr<Player> player_;
};

[[nodiscard]] glm::dvec3 total_light(const Image& image);

/// The mean of `measure(particle)`.
template <class Measure>
[[nodiscard]] double mean_of(const Particles& particles, const Measure& measure) {
    double sum = 0;
    for (const ParticleRecord& particle : particles) {
        sum += static_cast<double>(measure(particle));
    }
    return sum / static_cast<double>(particles.size());
}

[[nodiscard]] inline double apart(const glm::dvec3& a, const glm::dvec3& b) {
    return glm::distance(a, b);
}

} // namespace mote::test
