#pragma once

#include "core/asset_provider.hpp"
#include "effect/model/effect.hpp"
#include "render/effect_renderer.hpp"
#include "sim/simulation.hpp"

#include <memory>

namespace mote {

/// An effect's module files are code, so the host must opt in to running them.
enum class ModuleFiles { Refuse, Run };

/// Describes an error that arose in loading `effect`.
[[nodiscard]] Diagnostics describe_device_error(const gpu::DeviceError& error,
                                                const Effect& effect);

/// Plays and draws one effect on a device. The editor and every command show
/// effects through this, and through nothing else.
class Player {
public:
    /// The player starts with no instances. Every program is compiled before this returns.
    [[nodiscard]] static Result<std::unique_ptr<Player>>
    create(gpu::Device& device, const Effect& effect, AssetProvider& assets,
           DrawPath path = DrawPath::Auto, ModuleFiles module_policy = ModuleFiles::Refuse,
           const std::shared_ptr<UploadCache>& uploads = {});

    /// Like the above, with a renderer that has been configured but not yet prepared.
    [[nodiscard]] static Result<std::unique_ptr<Player>>
    create(gpu::Device& device, const Effect& effect, AssetProvider& assets,
           const EffectRenderer& blank, ModuleFiles module_policy);

    Player(Simulation simulation, EffectRenderer renderer)
        : simulation_(std::move(simulation)), renderer_(std::move(renderer)) {}

    /// Switches to an edited effect without restarting. On failure the old effect keeps playing.
    [[nodiscard]] Result<> apply(const Effect& effect, AssetProvider& assets,
                                 ModuleFiles module_policy = ModuleFiles::Refuse);

    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }

    [[nodiscard]] EffectRenderer& renderer() { return renderer_; }

    /// Fills `targets` with the preview scene and every instance.
    void draw(const View& view, const FrameTargets& targets, const SceneInputs& scene_inputs) {
        renderer_.draw(simulation_, view, targets, scene_inputs);
    }
    /// Returns the point lights that the last frame's particles were reduced to. This waits for the
    /// GPU.
    [[nodiscard]] std::vector<PointLight> point_lights() const {
        return renderer_.lighting().read_point_lights();
    }

private:
    /// Outside a game, the preview track and the preview scene stand in for one.
    void set_up_preview(const Effect& effect);

    Simulation simulation_;
    EffectRenderer renderer_;
};

} // namespace mote
