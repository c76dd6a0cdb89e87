#pragma once

#include "editor/preview/background_loader.hpp"
#include "gpu/texture.hpp"

#include <map>

namespace mote::editor {

/// Uploads an image of sRGB values for Dear ImGui to show.
[[nodiscard]] gpu::Texture upload_thumbnail_image(gpu::Device& device, const Image& image);

struct TextureThumbnail {
    gpu::Texture texture; ///< Opaque, with the top row first.
    std::string caption;  ///< The size and the number of frames.
};

/// Makes small pictures of an effect's textures, and keeps each until its file changes.
class TextureThumbnails {
public:
    /// Returns null if the frames are null, and while `background` is shrinking large ones.
    [[nodiscard]] const TextureThumbnail* find(const std::shared_ptr<const Frames>& frames,
                                               gpu::Device& device, BackgroundLoader* background);
    [[nodiscard]] bool are_ready() const;

private:
    class Shrinking;
    struct Entry {
        TextureThumbnail thumbnail;
        std::shared_ptr<Shrinking> task;
    };

    std::map<std::weak_ptr<const Frames>, Entry, std::owner_less<>> entries_;
};

} // namespace mote::editor
