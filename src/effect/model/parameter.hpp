#pragma once

#include "core/asset_provider.hpp"
#include "effect/model/value.hpp"

#include <map>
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
    // Each of these is the name of something.
    Emitter,
    Bone,
    Clip,
    State,
    Trigger,
    NamedParameter
};

/// When a value is evaluated, which decides the variables that its expression can use.
enum class EvaluationContext {
    Emitter, ///< For a source of particles: the spawn schedule, or one parent.
    Spawn,   ///< For a new particle, once its position is known.
    Update,  ///< For a live particle.
    Pixel,   ///< For a pixel or a vertex of a particle's surface.
};

/// How a value follows a group's transform, beyond being scaled according to its unit.
enum class TransformRole {
    None,
    Point,    ///< It is rotated and moved.
    Vector,   ///< It is rotated.
    Rotation, ///< Euler angles, which are composed with the group's.
    Height,   ///< It is moved along Y.
    Size,     ///< It cannot be scaled while it is unset.
    Clock,    ///< A time, which is delayed.
};

struct Range {
    double min = 0;
    double max = 0;

    [[nodiscard]] bool contains(double value) const { return value >= min && value <= max; }
    [[nodiscard]] double clamp(double value) const;
};

/// The single declaration of a value. Reading, validation, writing, the inspector and the shaders'
/// parameter blocks are all derived from it.
struct Parameter {
    std::string name;
    ValueType type = ValueType::Number;
    Value default_value; ///< Unset makes the parameter optional.
    Range range;         ///< The values that a file may hold.
    Range slider;        ///< The typical values, which set the speed of a drag.
    std::string unit;
    std::string description;
    std::string when_unset;           ///< A short label for an optional value that is unset.
    std::vector<std::string> options; ///< For a choice.
    AssetUse use = AssetUse::Texture; ///< For an asset.
    bool varies = false;              ///< Whether it takes distributions, curves and expressions.
    bool resampled = false; ///< Whether a top-level emitter samples it again at each step.
    EvaluationContext evaluation_context = EvaluationContext::Update;
    /// If this is not zero, the value wraps with this period, as an angle does.
    double period = 0;
    bool over_speed = false; ///< Whether its curve runs from the module's `slow` to its `fast`.
    std::string curve_axis;  ///< What its curve runs over, if that is neither time nor speed.
    /// The name of another parameter. While that has its default, this one has no effect.
    std::string depends_on;
    /// If there are any, this one has an effect only while `depends_on` is one of these options.
    std::vector<std::string> depends_on_options;
    /// More parameters, any of which gives this one an effect as `depends_on` does.
    std::vector<std::string> or_depends_on;
    /// The attributes that particles must store while the value differs from its default.
    std::vector<std::string> attributes;
    /// The attributes that particles must store for each option of a choice.
    std::map<std::string, std::vector<std::string>> option_attributes;
    std::string group;      ///< The shared group that declares the parameter, if any.
    bool on_demand = false; ///< Whether it is saved only while it differs from its default.
    std::string section;    ///< The title of the inspector's section that holds it, if any.
    std::string label;      ///< The name that the editor shows, if it is not made from `name`.

    TransformRole transform = TransformRole::None;
    /// For an acceleration times a power of the distance, the parameter that holds the power.
    std::string falloff;

    /// Returns `label`, or else a title made from `name`.
    [[nodiscard]] std::string display_name() const;

    /// Returns the number of components, or 0 if the value is not numeric.
    [[nodiscard]] int components() const;
    [[nodiscard]] bool optional() const { return std::holds_alternative<Unset>(default_value); }

    /// Returns the range of a curve's keys. It is wider than `range` because a curve may be a
    /// multiplier.
    [[nodiscard]] Range key_range() const;
    [[nodiscard]] Range deviation_range() const { return {0, range.max - range.min}; }

    /// Copies the first component into each unused one, which is the form in which values are
    /// stored.
    [[nodiscard]] glm::dvec4 padded(glm::dvec4 numbers) const;

    /// Returns whether the parameter has any effect, given `all` its siblings and their `values`.
    [[nodiscard]] bool is_relevant(std::span<const Parameter> all,
                                   std::span<const Value> values) const;
    /// Returns whether the inspector shows it. One that raises a warning stays, so it can be reset.
    [[nodiscard]] bool is_shown(std::span<const Parameter> all,
                                std::span<const Value> values) const;
};

} // namespace mote
