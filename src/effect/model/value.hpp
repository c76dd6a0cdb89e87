#pragma once

#include "core/curve.hpp"
#include "core/path.hpp"
#include "effect/model/keyframes.hpp"

#include <glm/vec4.hpp>

#include <array>
#include <string>
#include <string_view>
#include <variant>

namespace mote {

enum class Distribution { Constant, Uniform, Normal, Expression, Keyframes };

/// How many standard deviations a normal sample can be from its mean.
inline constexpr double normal_cutoff = 3;

/// Where a curve is read.
enum class CurveInput {
    Default,  ///< Usually over a particle's life. The parameter decides.
    Schedule, ///< Over the effect's duration.
    Random,   ///< At one random point for each particle.
    Palette,  ///< At one random key for each particle.
};
/// The value of "over" in a file, for each input after the first.
inline constexpr std::array<std::string_view, 3> curve_input_names{"schedule", "random", "palette"};

/// A number, vector or colour: a sample from a distribution, multiplied by a curve.
struct Quantity {
    Distribution distribution = Distribution::Constant;
    glm::dvec4 base{0}; ///< The constant, the minimum, the mean or the first keyframe.
    /// The maximum of a uniform distribution, or the deviation of a normal one.
    glm::dvec4 max_or_deviation{0};
    Curve curve;
    CurveInput over = CurveInput::Default;
    std::string expression;
    std::vector<Keyframe> keyframes; ///< Each is later than the one before.

    [[nodiscard]] static Quantity constant(const glm::dvec4& value) { return {.base = value}; }
    [[nodiscard]] static Quantity constant(double value) { return constant(glm::dvec4{value}); }
    [[nodiscard]] static Quantity computed(std::string text) {
        return {.distribution = Distribution::Expression, .expression = std::move(text)};
    }
    /// There must be at least one. The curve stays.
    void set_keyframes(const std::vector<Keyframe>& all) {
        *this = {Distribution::Keyframes, all.front().value, glm::dvec4{0}, curve, over, {}, all};
    }

    [[nodiscard]] bool has_keyframes() const { return distribution == Distribution::Keyframes; }
    /// Returns whether the value depends on the time in the schedule, by a curve or keyframes.
    [[nodiscard]] bool follows_schedule() const { return over_schedule() || has_keyframes(); }
    [[nodiscard]] bool has_curve() const { return !curve.keys.empty(); }
    [[nodiscard]] bool over_schedule() const { return over == CurveInput::Schedule; }
    [[nodiscard]] bool over_random() const { return over >= CurveInput::Random; }
    [[nodiscard]] bool changes_over_time() const { return has_curve() && !over_random(); }
    [[nodiscard]] bool is_expression() const { return distribution == Distribution::Expression; }
    [[nodiscard]] bool varies() const {
        return distribution != Distribution::Constant || has_curve();
    }
    /// Returns whether the value is the curve alone, with no other factor.
    [[nodiscard]] bool is_plain_curve() const {
        return distribution == Distribution::Constant && has_curve() && base == glm::dvec4{1};
    }

    bool operator==(const Quantity&) const = default;
};

/// Stands for an optional parameter that has no value.
using Unset = std::monostate;

/// What a parameter holds. Choices, names and asset paths are strings.
using Value = std::variant<Unset, Quantity, bool, std::string, Path>;

} // namespace mote
