#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cmath>
#include <vector>

namespace mote {

/// Linear light with premultiplied alpha, top row first.
struct Image {
    glm::ivec2 size{0};
    std::vector<glm::vec4> pixels;

    [[nodiscard]] const glm::vec4& operator[](glm::ivec2 at) const { return pixels[index_of(at)]; }
    [[nodiscard]] glm::vec4& operator[](glm::ivec2 at) { return pixels[index_of(at)]; }
    [[nodiscard]] std::size_t index_of(glm::ivec2 at) const {
        return static_cast<std::size_t>(std::ptrdiff_t{at.y} * size.x + at.x);
    }
};

/// One picture, or several of one size that are shown in turn.
using Frames = std::vector<Image>;

/// Each picture's cells, row by row. Where it does not divide evenly, each begins at its nearest
/// pixel.
[[nodiscard]] Frames cut_into_cells(const Frames& pictures, glm::ivec2 cells);

void flip_rows(Image& image);

/// How a file holds it.
enum class Alpha { Straight, Premultiplied };

[[nodiscard]] inline float srgb_to_linear(float encoded) {
    return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

[[nodiscard]] inline float linear_to_srgb(float light) {
    return light <= 0.0031308F ? light * 12.92F : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
}

} // namespace mote
