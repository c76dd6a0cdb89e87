#include "effect/broods.hpp"

#include "effect/limits.hpp"

#include <glm/common.hpp>

namespace mote {
namespace {

std::uint32_t count_in(const Module& module, std::string_view name, int component = 0) {
    return static_cast<std::uint32_t>(
        std::round(std::get<Quantity>(module[name]).first[component]));
}

/// As shaders/modules/shape/tree.glsl numbers them. More leaves fill up its last page.
std::uint64_t parts_of_tree(const Module& tree) {
    constexpr std::uint32_t trunk_segments = 8;
    std::uint64_t parts = trunk_segments;
    std::uint64_t stems = 1;
    for (std::uint32_t level = 1; level <= count_in(tree, "levels"); ++level) {
        stems *= count_in(tree, level == 1 ? "branches" : "twigs");
        parts += stems * std::max(trunk_segments >> level, 1U);
    }
    parts += stems * count_in(tree, "leaves");
    return (parts + limits::tree_granule - 1) / limits::tree_granule * limits::tree_granule;
}

} // namespace

std::optional<Weave> weave_of(const Module& shape) {
    if (shape.is("sheet")) {
        return Weave{count_in(shape, "points") * count_in(shape, "points", 1), 14, 2};
    }
    if (shape.is("rope")) {
        return Weave{count_in(shape, "points"), 6, 2};
    }
    if (shape.is("mesh_edges")) {
        return Weave{count_in(shape, "most_points"), net_rounds, net_faces};
    }
    return {};
}

std::optional<Fracturing> fracturing_of(const Module& shape) {
    if (!shape.is("fracture")) {
        return {};
    }
    const glm::dvec4& impact = std::get<Quantity>(shape["impact"]).first;
    return Fracturing{count_in(shape, "pieces"),
                      count_in(shape, "pattern"),
                      shape.number("crowding"),
                      {impact.x, impact.y, impact.z}};
}

std::uint64_t brood_of(const Module& shape) {
    if (const auto weave = weave_of(shape)) {
        return weave->points;
    }
    if (const auto recipe = fracturing_of(shape)) {
        return recipe->most_pieces();
    }
    return shape.is("tree") ? parts_of_tree(shape) : 1;
}

} // namespace mote
