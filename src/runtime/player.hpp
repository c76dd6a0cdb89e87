#pragma once

#include "core/asset_provider.hpp"
#include "effect/effect.hpp"
#include "render/particle_renderer.hpp"
#include "sim/simulation.hpp"

#include <memory>

namespace mote {

/// An effect's module files are code, so its host must choose to run them.
enum class ModuleFiles { Refuse, Run };

/// Plays and draws one effect on its host's OpenGL context. The editor and every command show
/// effects through this, and through nothing else.
class Player {
public:
    /// Begins with no instances. Every program is compiled by the time that this returns.
    [[nodiscard]] static Result<std::unique_ptr<Player>>
    create(gl::Device& device, const Effect& effect, AssetProvider& assets,
           DrawPath path = DrawPath::Auto, ModuleFiles consent = ModuleFiles::Refuse);

    /// With a renderer that has been set up but not yet prepared.
    [[nodiscard]] static Result<std::unique_ptr<Player>>
    create(gl::Device& device, const Effect& effect, AssetProvider& assets,
           const ParticleRenderer& blank, ModuleFiles consent);

    Player(Simulation simulation, ParticleRenderer renderer)
        : simulation_(std::move(simulation)), renderer_(std::move(renderer)) {}

    /// Switches to an edited effect without restarting. On failure the old one plays on.
    [[nodiscard]] Result<> apply(const Effect& effect, AssetProvider& assets,
                                 ModuleFiles consent = ModuleFiles::Refuse);

    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }

    [[nodiscard]] ParticleRenderer& renderer() { return renderer_; }

    /// Fills `canvas` with the stage and every instance.
    void draw(const View& view, const Canvas& canvas, const Staging& staging) {
        renderer_.draw({simulation_, view, canvas}, staging);
    }
    /// What the particles of the last frame were reduced to, as lights. This waits for the GPU.
    [[nodiscard]] std::vector<Lamp> lamps() const { return renderer_.lighting().read_lamps(); }

private:
    Simulation simulation_;
    ParticleRenderer renderer_;
};

} // namespace mote
