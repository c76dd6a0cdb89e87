#include "core/image.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace mote {

std::size_t BlockImage::Layout::bytes_of_level(glm::ivec2 size, std::uint32_t level) const {
    const glm::ivec2 blocks = (glm::max(size >> static_cast<int>(level), 1) + 3) / 4;
    const bool half = format == BlockFormat::Bc1 || format == BlockFormat::Bc4 ||
                      format == BlockFormat::Bc4Signed;
    return static_cast<std::size_t>(blocks.x * blocks.y) * (half ? 8 : 16);
}

std::size_t BlockImage::Layout::bytes(glm::ivec2 size) const {
    std::size_t total = 0;
    for (std::uint32_t level = 0; level < levels; ++level) {
        total += bytes_of_level(size, level);
    }
    return total;
}

bool is_block_compressed(const Frames& frames) {
    return std::ranges::all_of(frames, [&](const Image& frame) {
        return frame.blocks && frames.front().blocks &&
               frame.blocks->layout == frames.front().blocks->layout &&
               frame.straight_alpha == frames.front().straight_alpha;
    });
}

Frames split_sprite_sheets(const Frames& images, glm::ivec2 cells) {
    const glm::ivec2 sheet_size = images.front().size;
    const glm::ivec2 size = glm::max(sheet_size / cells, 1);
    Frames frames;
    for (const Image& sheet : images) {
        for (int cell = 0; cell < cells.x * cells.y; ++cell) {
            const glm::ivec2 corner = glm::min(
                (glm::ivec2{cell % cells.x, cell / cells.x} * sheet_size + cells / 2) / cells,
                sheet_size - size);
            Image& frame = frames.emplace_back(Image{size, {}});
            for (int y = 0; y < size.y; ++y) {
                std::copy_n(&sheet[corner + glm::ivec2{0, y}], size.x,
                            std::back_inserter(frame.pixels));
            }
        }
    }
    return frames;
}

void flip_rows(Image& image) {
    for (int y = 0; y < image.size.y / 2; ++y) {
        std::swap_ranges(&image[{0, y}], &image[{0, y}] + image.size.x,
                         &image[{0, image.size.y - 1 - y}]);
    }
}

} // namespace mote
