#include "render/sprite_texture.hpp"

#include <glm/common.hpp>

namespace mote {

SpriteTexture::SpriteTexture(gl::Device& device, std::shared_ptr<const Frames> pictures,
                             glm::ivec2 cells)
    : source(std::move(pictures)), sheet(cells) {
    // Where a sheet does not divide evenly, each cell begins at its nearest pixel.
    const glm::ivec2 whole = source->front().size;
    const glm::ivec2 size = glm::max(whole / sheet, 1);
    std::vector<glm::vec4> pixels;
    glm::dvec3 sum{0};
    for (const Image& picture : *source) {
        for (int cell = 0; cell < sheet.x * sheet.y; ++cell, ++frame_count) {
            const glm::ivec2 corner =
                glm::min((glm::ivec2{cell % sheet.x, cell / sheet.x} * whole + sheet / 2) / sheet,
                         whole - size);
            for (int y = 0; y < size.y; ++y) {
                const auto row =
                    picture.pixels.begin() + std::ptrdiff_t{corner.y + y} * whole.x + corner.x;
                pixels.insert(pixels.end(), row, row + size.x);
            }
        }
    }
    for (const glm::vec4& pixel : pixels) {
        sum += glm::dvec3{pixel};
    }
    mean = sum / static_cast<double>(pixels.size());
    texture = gl::Texture{device, gl::Pixel::Half, size, frame_count};
    texture.write(pixels);
}

} // namespace mote
