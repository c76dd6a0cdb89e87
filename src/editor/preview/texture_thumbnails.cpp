#include "editor/preview/texture_thumbnails.hpp"

#include "export/writers/image_operations.hpp"
#include "gpu/device.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

constexpr int thumbnail_side = 128;

/// Returns the image as sRGB values, stretched to a square, over a dark chequer that shows its
/// alpha.
Image thumbnail_image(Image image) {
    while (std::max(image.size.x, image.size.y) > 2 * thumbnail_side) {
        image = downsampled_by_two(image);
    }
    Image shown = blank_image(glm::ivec2{thumbnail_side});
    for (int y = 0; y < thumbnail_side; ++y) {
        for (int x = 0; x < thumbnail_side; ++x) {
            const glm::vec4 texel = image[glm::ivec2{x, y} * image.size / thumbnail_side];
            shown[{x, y}] = texel + (1 - texel.a) * ((x / 16 + y / 16) % 2 == 0 ? 0.006F : 0.02F);
        }
    }
    return encoded_for_file(std::move(shown), AlphaForm::Additive, Blending::Linear);
}

} // namespace

const TextureThumbnail* TextureThumbnails::find(const std::string& name, AssetProvider& assets,
                                                gpu::Device& device) {
    const auto frames = assets.frames(name, Alpha::Straight).value_or(nullptr);
    if (frames == nullptr || frames->front().pixels.empty()) {
        return nullptr;
    }
    if (!thumbnails_.contains(frames)) {
        std::erase_if(thumbnails_, [](const auto& entry) { return entry.first.expired(); });
        const Image& middle = (*frames)[frames->size() / 2];
        TextureThumbnail& added = thumbnails_[frames];
        added.caption = fmt::format("{} × {}", middle.size.x, middle.size.y) +
                        (frames->size() > 1 ? fmt::format(", {} frames", frames->size()) : "");
        added.texture = gpu::try_allocate([&] {
            gpu::Texture texture{device, gpu::PixelFormat::Byte, glm::ivec2{thumbnail_side}};
            texture.write(thumbnail_image(middle).pixels);
            return texture;
        });
    }
    const TextureThumbnail& found = thumbnails_.at(frames);
    return found.texture.handle() != gpu::TextureHandle{} ? &found : nullptr;
}

} // namespace mote::editor
