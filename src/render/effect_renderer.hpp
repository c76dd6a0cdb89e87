#pragma once

#include "render/draw_queue.hpp"
#include "render/preview/scene_assets.hpp"
#include "render/render_resources.hpp"

#include <memory>
#include <vector>

namespace mote {

/// What a game shares among the renderers of all its effects.
struct HostResources {
    explicit HostResources(gpu::Device& device) : lighting(device) {}

    HostLighting lighting;
    std::shared_ptr<UploadCache> uploads = std::make_shared<UploadCache>();
};

/// Draws the particles of one compiled effect.
class EffectRenderer {
public:
    /// Without a `host`, there is no depth buffer, tint, light or fog but the effect's own.
    /// `uploads` replaces the host's cache, or the renderer's own.
    EffectRenderer(gpu::Device& device, DrawPath path,
                   const std::shared_ptr<const HostResources>& host = {},
                   const std::shared_ptr<UploadCache>& uploads = {});

    bool takes_fog = false; ///< Whether those that it prepares draw SceneInputs::fog.

    /// Returns a renderer for `effect` that shares this one's textures and scratch buffers.
    [[nodiscard]] Result<EffectRenderer> prepared_for(const CompiledEffect& effect,
                                                      AssetProvider& assets) const;
    /// Frees the scratch buffers, which only ever grow. `effect` is the one it is prepared for.
    void release_scratch(const CompiledEffect& effect, AssetProvider& assets);

    /// Clears the targets and draws every instance. The simulation must play the same effect.
    void draw(const Simulation& simulation, const View& view, const FrameTargets& targets,
              const SceneInputs& inputs);

    /// Computes the lighting of some instances, and queues their draws. The arguments must last
    /// until the queue is submitted.
    void add_draws(DrawQueue& queue, const Simulation& simulation, const View& view,
                   const FrameTargets& targets, SceneInputs inputs,
                   std::vector<InstanceView> instances);
    /// Returns the instances of the last frame, by rank.
    [[nodiscard]] std::span<const InstanceView> ranked_instances() const {
        return resources_->instances.ranked();
    }

    void prepare_status() const;
    /// Adds each instance's counts, and the bounds of all that it draws, to the records of
    /// shaders/lib/effect/status.glsl.
    void measure_status(const Simulation& simulation, const gpu::Buffer& statuses,
                        const std::set<std::string>& hidden = {}) const;

    [[nodiscard]] UploadCache& uploads() const { return *resources_->uploads; }
    [[nodiscard]] gpu::Device& device() const { return resources_->device; }
    [[nodiscard]] const Lighting& lighting() const { return resources_->lighting; }
    /// Returns null in a game, and for a preview scene that has no files.
    [[nodiscard]] const std::shared_ptr<const SceneAssets>& scene_assets() const {
        return scene_assets_;
    }
    [[nodiscard]] bool is_hosted() const { return features_.hosted; }
    [[nodiscard]] bool emits_light() const { return features_.lights; }

private:
    EffectRenderer(std::shared_ptr<const HostResources> host,
                   std::shared_ptr<RenderResources> resources, bool hosted)
        : host_(std::move(host)), resources_(std::move(resources)), features_{.hosted = hosted} {}

    /// `twin` is null, or is prepared for the same effect and lends its textures.
    [[nodiscard]] Result<> add_renderers(const CompiledEffect& effect, AssetProvider& assets,
                                         const EffectRenderer* twin);
    void prepare_renderers(const PreviewScene& scene);
    [[nodiscard]] const gpu::Program& status_counts_program() const;

    std::shared_ptr<const HostResources> host_;
    std::shared_ptr<RenderResources> resources_;
    EffectFeatures features_;
    std::shared_ptr<const SceneAssets> scene_assets_;
    std::vector<std::unique_ptr<Renderer>> renderers_; ///< One for each renderer module.
    std::vector<std::unique_ptr<Renderer>> sort_groups_;
    std::vector<Renderer*> drawn_; ///< The sort groups, and the renderers that draw by themselves.
    std::unique_ptr<const DrawContext> frame_;
};

} // namespace mote
