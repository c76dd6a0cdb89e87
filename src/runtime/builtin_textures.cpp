#include "runtime/builtin_textures.hpp"

#include "core/asset_provider.hpp"
#include "core/names.hpp"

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

struct Builtin {
    std::string_view name;
    float (*alpha)(glm::vec2);

    [[nodiscard]] std::string full_name() const { return std::string{builtin_prefix}.append(name); }
};

constexpr std::array<Builtin, 3> builtins{{{"glow", glow}, {"ring", ring}, {"star", star}}};

} // namespace

std::vector<std::string> builtin_texture_names() {
    std::vector<std::string> names(builtins.size());
    std::ranges::transform(builtins, names.begin(), &Builtin::full_name);
    return names;
}

Result<Image> make_builtin_texture(const std::string& name) {
    const auto* builtin = std::ranges::find(builtins, name, &Builtin::full_name);
    if (builtin == builtins.end()) {
        return fail({.file = name,
                     .cause = "Mote has no such texture",
                     .remedy = suggest_name(name, builtin_texture_names())});
    }
    constexpr int side = 256;
    Image image{.size = {side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.pixels.emplace_back(
                builtin->alpha((glm::vec2{x, y} + 0.5F) * (2.0F / side) - 1.0F));
        }
    }
    return image;
}

} // namespace mote
