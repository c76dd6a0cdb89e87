#include "render/upload_cache.hpp"

#include "core/scoped_value.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote {
namespace {

std::size_t hash_of(const Frames& images) {
    constexpr std::hash<std::string_view> hash;
    std::string summary;
    for (const Image& image : images) {
        const std::string_view pixels{reinterpret_cast<const char*>(image.pixels.data()),
                                      image.pixels.size() * sizeof(glm::vec4)};
        summary += fmt::format("{} {} {} {} {} {} {};", image.size.x, image.size.y, image.eight_bit,
                               image.is_data, image.host_texture,
                               image.straight_alpha && image.pixels.empty(), hash(pixels));
        if (const auto& blocks = image.blocks) {
            summary += fmt::format("{} {} {} {};", static_cast<int>(blocks->layout.format),
                                   blocks->layout.srgb, blocks->layout.opaque, hash(blocks->bytes));
        }
    }
    return hash(summary);
}

} // namespace

void UploadCache::report_miss() const {
    if (on_miss) {
        on_miss();
    }
}

std::shared_ptr<const SpriteTexture>
UploadCache::texture(gpu::Device& device, const std::shared_ptr<const Frames>& images,
                     glm::ivec2 cells, glm::bvec2 wraps) {
    std::erase_if(textures_, [](const TextureEntry& entry) { return entry.texture.expired(); });
    const auto known = std::ranges::find_if(
        textures_, [&](const TextureEntry& entry) { return entry.source.lock() == images; });
    if (known == textures_.end()) {
        report_miss();
    }
    const std::size_t hash = known != textures_.end() ? known->hash : hash_of(*images);
    const auto same = std::ranges::find_if(textures_, [&](const TextureEntry& entry) {
        return entry.hash == hash && entry.cells == cells && entry.wraps == wraps;
    });
    if (same == textures_.end()) {
        report_miss();
        auto texture = std::make_shared<SpriteTexture>(device, *images, cells, wraps);
        textures_.push_back({texture, images, hash, cells, wraps, &device});
        return texture;
    }
    TextureEntry entry = *same;
    if (known == textures_.end()) {
        // Two files may have the same contents, and neither should be hashed again.
        std::erase_if(textures_, [&](const TextureEntry& old) {
            return old.source.expired() && old.texture.lock() == entry.texture.lock();
        });
        entry.source = images;
        textures_.push_back(entry);
    }
    return entry.texture.lock();
}

std::shared_ptr<const TableBuffer> UploadCache::tables(gpu::Device& device,
                                                       const TableBuffer::Sources& sources) {
    std::erase_if(tables_, [](const TablesEntry& entry) { return entry.tables.expired(); });
    for (const TablesEntry& entry : tables_) {
        if (auto tables = entry.tables.lock(); tables->sources == sources) {
            return tables;
        }
    }
    report_miss();
    const ScopedValue uploading{device.recording, nullptr};
    auto tables = std::make_shared<TableBuffer>(device, sources);
    tables_.push_back({tables, &device});
    return tables;
}

std::vector<std::shared_ptr<const void>> UploadCache::retain() const {
    std::vector<std::shared_ptr<const void>> all;
    all.reserve(textures_.size() + tables_.size());
    for (const TextureEntry& entry : textures_) {
        all.push_back(entry.texture.lock());
    }
    for (const TablesEntry& entry : tables_) {
        all.push_back(entry.tables.lock());
    }
    return all;
}

void UploadCache::transfer_to(gpu::Device& device) {
    for (TextureEntry& entry : textures_) {
        const auto texture = entry.texture.lock();
        if (std::exchange(entry.owner, &device) != &device && texture) {
            texture->transfer_to(device);
        }
    }
    for (TablesEntry& entry : tables_) {
        const auto tables = entry.tables.lock();
        if (std::exchange(entry.owner, &device) != &device && tables) {
            tables->buffer.transfer_to(device);
        }
    }
}

} // namespace mote
