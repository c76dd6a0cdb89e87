#pragma once

#include "core/curve.hpp"
#include "core/path.hpp"

#include <glm/vec4.hpp>

#include <string>
#include <variant>

namespace mote {

enum class Distribution { Constant, Uniform, Normal, Expression };

/// How many deviations from its mean a normal draw can fall.
inline constexpr double normal_cutoff = 3;

/// A number, vector or colour: a draw from a distribution, times a curve.
struct Quantity {
    Distribution distribution = Distribution::Constant;
    glm::dvec4 first{0};  ///< The constant, the minimum or the mean.
    glm::dvec4 second{0}; ///< The maximum or the deviation.
    Curve curve;
    bool over_schedule = false; ///< Whether the curve runs over the effect's duration.
    std::string expression;

    [[nodiscard]] static Quantity constant(const glm::dvec4& value) { return {.first = value}; }
    [[nodiscard]] static Quantity constant(double value) { return constant(glm::dvec4{value}); }
    [[nodiscard]] static Quantity computed(std::string text) {
        return {.distribution = Distribution::Expression, .expression = std::move(text)};
    }

    [[nodiscard]] bool has_curve() const { return !curve.keys.empty(); }
    [[nodiscard]] bool is_expression() const { return distribution == Distribution::Expression; }
    [[nodiscard]] bool varies() const {
        return distribution != Distribution::Constant || has_curve();
    }
    /// Whether the curve is the whole of it.
    [[nodiscard]] bool is_plain_curve() const {
        return distribution == Distribution::Constant && has_curve() && first == glm::dvec4{1};
    }

    bool operator==(const Quantity&) const = default;
};

/// Stands for an optional parameter that has no value.
using Unset = std::monostate;

/// What a parameter holds. Choices, names and asset paths are strings.
using Value = std::variant<Unset, Quantity, bool, std::string, Path>;

} // namespace mote
