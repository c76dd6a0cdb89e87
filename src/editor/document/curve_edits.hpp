#pragma once

#include "effect/parameter.hpp"

#include <set>

namespace mote::editor {

/// A ready shape, from 0 to 1 high.
struct CurveShape {
    const char* name;
    Curve curve;
};

[[nodiscard]] std::span<const CurveShape> curve_shapes();
[[nodiscard]] std::span<const CurveShape> gradient_shapes();

/// The slopes with which the curve reaches and leaves `t`.
[[nodiscard]] Curve::Slopes slopes_at(const Curve& curve, double t);

/// Adds a key that leaves the curve's shape as it is. Gives its index.
std::size_t insert_key(Curve& curve, double t);
/// One key always stays.
void remove_keys(Curve& curve, const std::set<std::size_t>& indices);
/// Moves keys together, as far as they keep their order, stay from 0 to 1 and within `allowed`.
void move_keys(Curve& curve, const std::set<std::size_t>& indices, double later,
               const glm::dvec4& higher, Range allowed);
/// Gives a key the slope between its neighbours, or none at a peak, a trough or an end.
void smooth_key(Curve& curve, std::size_t index);

/// A gradient's colour and alpha, each with only the keys that it needs. In `alpha`, every
/// component is the alpha.
struct GradientParts {
    Curve color;
    Curve alpha;
};

[[nodiscard]] GradientParts split_gradient(const Curve& gradient);
[[nodiscard]] Curve join_gradient(const GradientParts& parts);

} // namespace mote::editor
