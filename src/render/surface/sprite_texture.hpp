#pragma once

#include "core/asset_provider.hpp"
#include "gpu/pass.hpp"

namespace mote {

/// A texture's frames on the GPU. Each is an array layer, unless the texture is packed: a
/// block-compressed one or the game's own stays as it is, and the shader finds the frames in it.
class SpriteTexture {
public:
    /// `cells` is the columns and rows of frames in each image. Throws gpu::DeviceError if they do
    /// not fit.
    SpriteTexture(gpu::Device& device, const Frames& images, glm::ivec2 cells, glm::bvec2 wraps);

    [[nodiscard]] int frame_count() const { return frame_count_; }
    [[nodiscard]] bool is_packed() const { return packed_; }
    /// A packed texture has none.
    [[nodiscard]] const glm::vec3& mean() const { return mean_; }
    [[nodiscard]] std::string sampler_type() const {
        return host_texture_ != 0 ? "sampler2D" : "sampler2DArray";
    }

    /// Binds the sampler `name`, and NAME_packing for shaders/lib/render/packed_frames.glsl.
    void bind(gpu::Pass& pass, const std::string& name) const;

private:
    void upload_frames(gpu::Device& device, const Frames& images, glm::ivec2 cells,
                       glm::bvec2 wraps);

    std::uint32_t host_texture_;
    bool packed_;
    int frame_count_;
    glm::vec4 packing_;
    gpu::Texture texture_;
    glm::vec3 mean_{0};
};

/// Shares a texture among all renderers and effects whose images have the same contents.
class TextureCache {
public:
    /// The arguments are those of SpriteTexture's constructor.
    [[nodiscard]] std::shared_ptr<const SpriteTexture>
    get(gpu::Device& device, const std::shared_ptr<const Frames>& images, glm::ivec2 cells,
        glm::bvec2 wraps);

private:
    struct Entry {
        std::weak_ptr<const SpriteTexture> texture;
        std::weak_ptr<const Frames> source; ///< Spares an edit from hashing the same images again.
        std::size_t hash;
        glm::ivec2 cells;
        glm::bvec2 wraps;
    };

    std::vector<Entry> entries_;
};

} // namespace mote
