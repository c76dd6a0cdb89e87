#pragma once

#include "effect/value.hpp"

#include <string>
#include <vector>

namespace mote {

enum class ValueType { Number, Integer, Vector2, Vector3, Color, Boolean, Choice, Text, Asset };

struct Range {
    double min = 0;
    double max = 0;

    [[nodiscard]] bool holds(double value) const { return value >= min && value <= max; }
    [[nodiscard]] double clamp(double value) const;
};

/// The one declaration of a value. Reading, checking, writing, the inspector and the shaders'
/// parameter blocks are all derived from it.
struct Parameter {
    std::string name;
    ValueType type = ValueType::Number;
    Value default_value; ///< Unset makes the parameter optional.
    Range range;         ///< What a file may hold.
    Range slider;        ///< What is usual, which sets how fast a drag moves it.
    std::string unit;
    std::string description;
    std::string when_unset;           ///< What an optional number means without a value, in a word.
    std::vector<std::string> options; ///< Of a choice.
    bool varies = false;              ///< Whether it takes distributions and curves.
    bool redrawn = false;             ///< Whether a top-level emitter draws it anew each step.

    /// How many numbers make the value; 0 for one that is not numeric.
    [[nodiscard]] int components() const;
    [[nodiscard]] bool optional() const { return std::holds_alternative<Unset>(default_value); }

    /// What a curve's keys may hold. It is wider than `range` because a curve may be a multiplier.
    [[nodiscard]] Range key_range() const;
    [[nodiscard]] Range deviation_range() const { return {0, range.max - range.min}; }

    /// `numbers` with each unused component a copy of the first, the form in which values are kept.
    [[nodiscard]] glm::dvec4 padded(glm::dvec4 numbers) const;

    /// The least and most that the first component of `quantity` can turn out to be.
    [[nodiscard]] Range extremes(const Quantity& quantity) const;
};

} // namespace mote
