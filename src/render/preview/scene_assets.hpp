#pragma once

#include "render/upload_cache.hpp"
#include "sim/simulation.hpp"

namespace mote {

/// A mesh of the preview scene on the GPU.
struct SceneMesh {
    std::shared_ptr<const TableBuffer> table;
    std::shared_ptr<const SpriteTexture> texture; ///< Null if it has no base colour texture.
    std::uint32_t vertices = 0;
    bool is_skinned = false;
};

enum class SceneMeshPass { Shaded, Shadow, Depth };

/// The level, the character and the backdrop of a preview scene. One that cannot be loaded is left
/// out.
class SceneAssets {
public:
    SceneAssets(gpu::Device& device, const CompiledEffect& effect, AssetProvider& assets,
                UploadCache& uploads);

    /// Draws the level, if there is one. `bind` gives the pass its view and lighting.
    void draw_level(SceneMeshPass kind, const std::function<void(gpu::Pass&)>& bind,
                    const gpu::RenderTarget& target) const;
    /// The same for the character, as it is at a time in steps.
    void draw_character(const glm::mat4& transform, double steps, SceneMeshPass kind,
                        const std::function<void(gpu::Pass&)>& bind,
                        const gpu::RenderTarget& target) const;

    [[nodiscard]] bool has_level() const { return level_.has_value(); }
    [[nodiscard]] bool has_character() const { return character_.has_value(); }

    std::shared_ptr<const SpriteTexture> backdrop;

private:
    [[nodiscard]] gpu::Pass pass_for(const SceneMesh& mesh, SceneMeshPass kind) const;

    gpu::Device& device_;
    double step_rate_;
    std::optional<SceneMesh> level_;
    glm::mat4 level_transform_;
    std::optional<SceneMesh> character_;
    std::optional<CharacterRig> rig_;
    mutable gpu::UploadedBuffer pose_;
};

} // namespace mote
