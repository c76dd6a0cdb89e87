#pragma once

#include <glm/vec4.hpp>

#include <optional>
#include <vector>

namespace mote {

/// A number, vector, or colour (and so a gradient) as a function of t in [0, 1].
struct Curve {
    struct Slopes {
        glm::dvec4 in{0};
        glm::dvec4 out{0};
        bool operator==(const Slopes&) const = default;
    };

    struct Key {
        double t = 0;
        glm::dvec4 value{0};
        std::optional<Slopes> slopes; ///< Without them, the key aims straight at its neighbours.
        bool operator==(const Key&) const = default;
    };

    /// The way from one key to the next, as a straight line and what each slope bends it by.
    struct Span {
        glm::dvec4 rise;
        glm::dvec4 leaving;
        glm::dvec4 arriving;
    };
    [[nodiscard]] static Span span_between(const Key& from, const Key& to);

    std::vector<Key> keys; ///< In order of t.
    bool scalar = true;    ///< Whether each key is one number, repeated in every component.

    /// Holds the first and last values beyond the ends. A curve without keys is 1.
    [[nodiscard]] glm::dvec4 at(double t) const;

    /// The curve at `curve_samples` even steps: what the GPU sees of it.
    [[nodiscard]] std::vector<glm::dvec4> samples() const;

    bool operator==(const Curve&) const = default;
};

/// 400 intervals put a sample on every hundredth and every sixteenth, where keys tend to be.
inline constexpr int curve_samples = 401;

} // namespace mote
