#pragma once

#include "render/surface/sprite_texture.hpp"
#include "sim/table_buffer.hpp"

#include <functional>

namespace mote {

/// Shares the GPU's copies of assets among all renderers, effects and edits that use them. Each
/// lasts only as long as its users.
class UploadCache {
public:
    /// The arguments are those of SpriteTexture's constructor. Images match by their contents.
    [[nodiscard]] std::shared_ptr<const SpriteTexture>
    texture(gpu::Device& device, const std::shared_ptr<const Frames>& images, glm::ivec2 cells,
            glm::bvec2 wraps);
    [[nodiscard]] std::shared_ptr<const TableBuffer> tables(gpu::Device& device,
                                                            const TableBuffer::Sources& sources);

    /// If this is set, it is called before an asset is hashed or uploaded. It may throw to refuse.
    std::function<void()> on_miss;

    /// Returns references that keep everything in the cache from being freed.
    [[nodiscard]] std::vector<std::shared_ptr<const void>> retain() const;
    /// Gives another device all that it does not own already. See gpu::Resource::transfer_to.
    void transfer_to(gpu::Device& device);

private:
    struct TextureEntry {
        std::weak_ptr<SpriteTexture> texture;
        std::weak_ptr<const Frames> source; ///< Spares an edit from hashing the same images again.
        std::size_t hash;
        glm::ivec2 cells;
        glm::bvec2 wraps;
        gpu::Device* owner;
    };
    struct TablesEntry {
        std::weak_ptr<TableBuffer> tables;
        gpu::Device* owner;
    };

    void report_miss() const;

    std::vector<TextureEntry> textures_;
    std::vector<TablesEntry> tables_;
};

} // namespace mote
