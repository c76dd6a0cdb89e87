#pragma once

#include "effect/model/module.hpp"
#include "render/upload_cache.hpp"

#include <map>

namespace mote {

/// What a renderer's geometry asks of its main texture.
struct GeometryTexturing {
    /// The axes along which its UVs may go beyond 0 to 1. A texture that tiles or scrolls at all
    /// repeats along them.
    glm::bvec2 out_of_range{false};
    /// The axes along which a texture always repeats, unless its wrap mode says otherwise.
    glm::bvec2 tiled{false};
    /// The asset to use if the renderer names no texture.
    std::optional<std::string> mesh_texture;
};

/// The textures of one surface renderer, under the names of their samplers.
class SurfaceTextures {
public:
    /// Does nothing if they are loaded already.
    [[nodiscard]] Result<> load(const Module& renderer, const GeometryTexturing& geometry,
                                AssetProvider& assets, UploadCache& cache, gpu::Device& device);

    /// Either may be null.
    [[nodiscard]] const SpriteTexture* main() const;
    [[nodiscard]] const SpriteTexture* dissolve() const;
    /// Returns the macros that describe the textures to the shaders, each after a space.
    [[nodiscard]] const std::string& flags() const { return flags_; }

    void bind(gpu::Pass& pass) const;

private:
    [[nodiscard]] const SpriteTexture* find(std::string_view sampler) const;

    std::map<std::string, std::shared_ptr<const SpriteTexture>, std::less<>> textures_;
    int frame_count_ = 1;
    std::string flags_;
};

/// Returns the axes along which one of a renderer's textures repeats.
[[nodiscard]] glm::bvec2 texture_repeats(const Module& renderer, KeyName texture,
                                         const GeometryTexturing& geometry);

} // namespace mote
