#pragma once

#include "core/asset_provider.hpp"
#include "effect/value.hpp"

#include <span>
#include <string>
#include <vector>

namespace mote {

enum class ValueType {
    Number,
    Integer,
    Vector2,
    Vector3,
    Color,
    Boolean,
    Choice,
    Text,
    Asset,
    Path,
    Emitter
};

/// When a value is worked out, which decides what its expression can know.
enum class Occasion {
    Emitting, ///< For a source of particles: the spawn schedule, or one parent.
    Birth,    ///< For a new particle, once its place is known.
    Life,     ///< For a live particle.
};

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
    std::string when_unset;           ///< What an optional value means when unset, in a word.
    std::vector<std::string> options; ///< Of a choice.
    AssetUse use = AssetUse::Texture; ///< Of an asset.
    bool varies = false;              ///< Whether it takes distributions, curves and expressions.
    bool redrawn = false;             ///< Whether a top-level emitter draws it anew each step.
    Occasion occasion = Occasion::Life;
    bool over_speed = false; ///< Whether its curve runs from the module's `slow` to its `fast`.
    /// Another parameter, while that has its default, this one means nothing.
    std::string depends_on;
    /// What particles must store while it differs from its default.
    std::vector<std::string> attributes;
    std::string group; ///< The shared group that it came from, if any.

    /// How many numbers make the value; 0 for one that is not numeric.
    [[nodiscard]] int components() const;
    [[nodiscard]] bool optional() const { return std::holds_alternative<Unset>(default_value); }

    /// What a curve's keys may hold. It is wider than `range` because a curve may be a multiplier.
    [[nodiscard]] Range key_range() const;
    [[nodiscard]] Range deviation_range() const { return {0, range.max - range.min}; }

    /// `numbers` with each unused component a copy of the first, the form in which values are kept.
    [[nodiscard]] glm::dvec4 padded(glm::dvec4 numbers) const;

    /// Whether it means anything, given the `values` of the `all` that it is one of.
    [[nodiscard]] bool matters(std::span<const Parameter> all, std::span<const Value> values) const;
};

} // namespace mote
