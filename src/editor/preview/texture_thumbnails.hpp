#pragma once

#include "core/asset_provider.hpp"
#include "gpu/texture.hpp"

#include <map>

namespace mote::editor {

struct TextureThumbnail {
    gpu::Texture texture; ///< Opaque, with the top row first.
    std::string caption;  ///< The size and the number of frames.
};

/// Makes small pictures of an effect's textures, and keeps each until its file changes.
class TextureThumbnails {
public:
    /// Returns null for a texture that cannot be read.
    [[nodiscard]] const TextureThumbnail* find(const std::string& name, AssetProvider& assets,
                                               gpu::Device& device);

private:
    std::map<std::weak_ptr<const Frames>, TextureThumbnail, std::owner_less<>> thumbnails_;
};

} // namespace mote::editor
