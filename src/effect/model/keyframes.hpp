#pragma once

#include "core/curve.hpp"

#include <array>
#include <span>
#include <string_view>

namespace mote {

/// How a value goes from one keyframe to the next.
enum class Easing { Linear, Smooth, EaseIn, EaseOut, EaseInOut, Hold };
inline constexpr std::array<std::string_view, 6> easing_names{"linear",   "smooth",      "ease_in",
                                                              "ease_out", "ease_in_out", "hold"};

/// An absolute value at a time in an emitter's schedule.
struct Keyframe {
    double time = 0; ///< In seconds.
    glm::dvec4 value{0};
    Easing easing = Easing::Linear;

    bool operator==(const Keyframe&) const = default;
};

/// Returns the keyframes as a curve over seconds. It never goes beyond the keyframes' values.
[[nodiscard]] Curve to_curve(std::span<const Keyframe> keyframes);

} // namespace mote
