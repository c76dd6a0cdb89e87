#include "effect/weave.hpp"

#include <glm/common.hpp>

namespace mote {

std::optional<Weave> weave_of(const Module& shape) {
    const auto counts = [&](std::string_view name) {
        return glm::uvec2{glm::round(std::get<Quantity>(shape[name]).first)};
    };
    if (shape.is("sheet")) {
        return Weave{counts("points").x * counts("points").y, 14, 2};
    }
    if (shape.is("rope")) {
        return Weave{counts("points").x, 6, 2};
    }
    if (shape.is("mesh_edges")) {
        return Weave{counts("most_points").x, net_rounds, net_faces};
    }
    return {};
}

} // namespace mote
