#pragma once

#include <glm/vec4.hpp>

#include <optional>
#include <vector>

namespace mote {

/// A number, vector, or colour (and so a gradient) as a function of t, which usually runs
/// from 0 to 1.
struct Curve {
    struct Slopes {
        glm::dvec4 in{0};
        glm::dvec4 out{0};
        bool operator==(const Slopes&) const = default;
    };

    struct Key {
        double t = 0;
        glm::dvec4 value{0};
        /// Without slopes, the curve heads straight for the neighbouring keys.
        std::optional<Slopes> slopes;
        bool operator==(const Key&) const = default;
    };

    /// The curve between two keys, as a straight line plus the offset that each end's slope adds.
    struct Segment {
        glm::dvec4 delta;
        glm::dvec4 out_offset;
        glm::dvec4 in_offset;
    };
    [[nodiscard]] static Segment segment_between(const Key& from, const Key& to);

    std::vector<Key> keys; ///< Sorted by t.
    bool scalar = true;    ///< Whether each key is one number, repeated in every component.

    /// Evaluates the curve, which is clamped beyond its first and last keys. A curve without keys
    /// is 1.
    [[nodiscard]] glm::dvec4 at(double t) const;

    /// Returns `curve_samples` evenly spaced values, which are all that the GPU sees of the curve.
    [[nodiscard]] std::vector<glm::dvec4> samples() const;

    bool operator==(const Curve&) const = default;
};

/// 400 intervals put a sample on every hundredth and every sixteenth, where keys tend to be.
inline constexpr int curve_samples = 401;

} // namespace mote
