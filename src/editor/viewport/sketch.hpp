#pragma once

#include "core/turns.hpp"
#include "effect/address.hpp"
#include "effect/extremes.hpp"

#include <glm/mat4x4.hpp>

namespace mote::editor {

// Places are in the effect's space.

/// A dot on an outline that stands for one value, or for one point of a path.
struct Grip {
    Address field;
    int index = 0; ///< The component, or the point.
    glm::dvec3 place{0};
    /// How far it moves as its number grows by 1. A point has none, and has `frame` instead.
    std::optional<glm::dvec3> way;
    glm::dmat3 frame{1}; ///< From the space that the point is given in.
};

/// What the move, rotate and scale handles act on. A field that it lacks is empty.
struct Hold {
    glm::dvec3 origin{0};
    glm::dmat3 axes{1};
    glm::dmat3 frame{1}; ///< From the space that `position` is given in.
    Address position;
    int point = 0; ///< If `position` is a path.
    Address rotation;
    Address direction;
    Address size;
    Address radius;
    Address height;
};

/// An emitter, or one outline of a module, as the viewport shows it.
struct Sketch {
    Address subject;
    Stage stage = Stage::Shape;
    Hold hold;
    std::vector<std::vector<glm::dvec3>> lines;
    std::vector<Grip> grips;
};

/// Every top-level emitter, the effect's modules, and the `selected` emitter with its modules.
/// Things without a size of their own are drawn about `span` across.
[[nodiscard]] std::vector<Sketch> sketch_effect(const Effect& effect, const std::string& selected,
                                                double span);

} // namespace mote::editor
