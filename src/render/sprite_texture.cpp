#include "render/sprite_texture.hpp"

namespace mote {

SpriteTexture::SpriteTexture(gl::Device& device, std::shared_ptr<const Frames> pictures,
                             glm::ivec2 cells, bool tiles)
    : source(std::move(pictures)), sheet(cells), repeats(tiles) {
    const Frames frames = cut_into_cells(*source, sheet);
    const glm::ivec2 size = frames.front().size;
    frame_count = static_cast<int>(frames.size());
    std::vector<glm::vec4> pixels;
    for (const Image& frame : frames) {
        pixels.insert(pixels.end(), frame.pixels.begin(), frame.pixels.end());
    }
    glm::dvec3 sum{0};
    for (const glm::vec4& pixel : pixels) {
        sum += glm::dvec3{pixel};
    }
    mean = sum / static_cast<double>(pixels.size());
    texture = gl::Texture{device, gl::Pixel::Half, size, frame_count};
    texture.write(pixels);
    if (repeats) {
        texture.repeat();
    }
}

} // namespace mote
