#include "core/image.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace mote {

Frames cut_into_cells(const Frames& pictures, glm::ivec2 cells) {
    const glm::ivec2 whole = pictures.front().size;
    const glm::ivec2 size = glm::max(whole / cells, 1);
    Frames frames;
    for (const Image& picture : pictures) {
        for (int cell = 0; cell < cells.x * cells.y; ++cell) {
            const glm::ivec2 corner =
                glm::min((glm::ivec2{cell % cells.x, cell / cells.x} * whole + cells / 2) / cells,
                         whole - size);
            Image& frame = frames.emplace_back(Image{size, {}});
            for (int y = 0; y < size.y; ++y) {
                std::copy_n(&picture[corner + glm::ivec2{0, y}], size.x,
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
