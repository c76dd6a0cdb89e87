#include "editor/preview/texture_thumbnails.hpp"

#include "export/writers/image_operations.hpp"
#include "gpu/device.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {
namespace {

constexpr int thumbnail_side = 128;

/// Returns the image as sRGB values, stretched to a square, over a dark chequer that shows its
/// alpha.
Image thumbnail_image(Image image) {
    while (std::max(image.size.x, image.size.y) > 2 * thumbnail_side) {
        image = downsampled(image, 2);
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

const Image& middle_frame(const Frames& frames) {
    return frames[frames.size() / 2];
}

} // namespace

gpu::Texture upload_thumbnail_image(gpu::Device& device, const Image& image) {
    return gpu::try_allocate([&] {
        gpu::Texture texture{device, gpu::PixelFormat::Byte, image.size};
        texture.write(image.pixels);
        return texture;
    });
}

class TextureThumbnails::Shrinking final : public BackgroundTask {
public:
    explicit Shrinking(std::shared_ptr<const Frames> frames) : frames_(std::move(frames)) {}

    std::optional<Image> image;

private:
    void run(gpu::Device* /*device*/) override {
        image = thumbnail_image(middle_frame(*std::exchange(frames_, nullptr)));
    }

    std::shared_ptr<const Frames> frames_;
};

const TextureThumbnail* TextureThumbnails::find(const std::shared_ptr<const Frames>& frames,
                                                gpu::Device& device, BackgroundLoader* background) {
    if (frames == nullptr || frames->front().pixels.empty()) {
        return nullptr;
    }
    if (!entries_.contains(frames)) {
        std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
        const Image& middle = middle_frame(*frames);
        Entry& added = entries_[frames];
        added.thumbnail.caption =
            fmt::format("{} × {}", middle.size.x, middle.size.y) +
            (frames->size() > 1 ? fmt::format(", {} frames", frames->size()) : "");
        if (background != nullptr && std::max(middle.size.x, middle.size.y) > 2 * thumbnail_side) {
            added.task = background->submit(std::make_shared<Shrinking>(frames),
                                            BackgroundTask::Priority::Normal);
        } else {
            added.thumbnail.texture = upload_thumbnail_image(device, thumbnail_image(middle));
        }
    }
    auto& [thumbnail, task] = entries_.at(frames);
    if (task && task->is_done()) {
        if (const auto done = std::exchange(task, nullptr); done->image) {
            thumbnail.texture = upload_thumbnail_image(device, *done->image);
        }
    }
    return thumbnail.texture.handle() != gpu::TextureHandle{} ? &thumbnail : nullptr;
}

bool TextureThumbnails::are_ready() const {
    return std::ranges::all_of(entries_, [](const auto& entry) {
        return !entry.second.task || entry.second.task->is_done();
    });
}

} // namespace mote::editor
