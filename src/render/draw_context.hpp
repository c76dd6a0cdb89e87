#pragma once

#include "render/frame_targets.hpp"
#include "render/instance_views.hpp"

#include <set>

namespace mote {

/// What can be drawn in place of colour.
enum class AuxiliaryPass {
    Overdraw, ///< How many surfaces cover each pixel.
    /// Screen velocity in pixels per second, weighted by opacity, and that weight.
    MotionVectors,
    Temperature, ///< A gas's, as a fraction of its greatest, times its opacity.
};

/// The scene that an effect is drawn in.
struct SceneInputs {
    PreviewScene scene;
    bool draws_scene = true; ///< If this is false, the scene only provides lighting.
    bool colliders = false;
    std::set<std::string> hidden; ///< The ids of emitters that are not drawn.
    std::optional<AuxiliaryPass> auxiliary_pass;
    glm::vec4 clear_color{0, 0, 0, 1}; ///< Premultiplied. It shows when the scene is not drawn.
    /// Runs every pass that any frame might, so that the driver finishes compiling them.
    bool warms_up = false;
    std::optional<Fog> fog; ///< See EffectRenderer::takes_fog.

    bool operator==(const SceneInputs&) const = default;
};

/// What is being drawn, from where, and into which targets.
struct DrawContext {
    const Simulation& simulation;
    const View& view;
    const FrameTargets& targets;
    const InstanceViews& instances;
    const HostLighting& host_lighting;
    SceneInputs inputs;

    /// Binds the inputs of view.glsl, instance_view.glsl and fog.glsl in shaders/lib/render.
    gpu::Pass& bind(gpu::Pass& pass) const {
        return host_lighting.bind(instances.bind(targets.bind(pass, view)), inputs.fog);
    }
};

} // namespace mote
