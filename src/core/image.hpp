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
};

/// One picture, or several of one size that are shown in turn.
using Frames = std::vector<Image>;

/// How a file holds it.
enum class Alpha { Straight, Premultiplied };

[[nodiscard]] inline float srgb_to_linear(float encoded) {
    return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

[[nodiscard]] inline float linear_to_srgb(float light) {
    return light <= 0.0031308F ? light * 12.92F : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
}

} // namespace mote
