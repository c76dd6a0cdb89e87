#include "runtime/builtin_textures.hpp"

#include "core/builtins.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace mote {
namespace {

// Each gives the alpha of a white sprite at a point of the square from -1 to 1.

float fade_to_edge(float radius) {
    const float inside = std::max(1 - radius * radius, 0.0F);
    return inside * inside;
}

float glow(glm::vec2 at) {
    return fade_to_edge(glm::length(at)) / (1 + 28 * glm::dot(at, at));
}

float ring(glm::vec2 at) {
    return fade_to_edge((glm::length(at) - 0.8F) / 0.18F);
}

float star(glm::vec2 at) {
    const auto ray = [](float along, float across) {
        const float left = std::max(1 - std::abs(along), 0.0F);
        return left * left * std::exp(-std::abs(across) * 45);
    };
    return std::min(ray(at.x, at.y) + ray(at.y, at.x) + glow(at * 1.8F), 1.0F);
}

/// Rolling ground from 0 to 1, for a height collider.
float hills(glm::vec2 at) {
    return srgb_to_linear(0.5F + 0.3F * std::sin(5 * at.x + 1) * std::cos(4 * at.y) +
                          0.2F * std::sin(9 * at.y + 7 * at.x * at.x));
}

template <float (*Alpha)(glm::vec2)>
Image painted() {
    constexpr int side = 256;
    Image image{.size = {side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.pixels.emplace_back(Alpha((glm::vec2{x, y} + 0.5F) * (2.0F / side) - 1.0F));
        }
    }
    return image;
}

constexpr Builtins<Image, 4> textures{"texture",
                                      {{{"glow", painted<glow>},
                                        {"hills", painted<hills>},
                                        {"ring", painted<ring>},
                                        {"star", painted<star>}}}};

} // namespace

std::vector<std::string> builtin_texture_names() {
    return textures.names();
}

Result<Image> make_builtin_texture(const std::string& name) {
    return textures.make(name);
}

} // namespace mote
