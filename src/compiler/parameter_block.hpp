#pragma once

#include "effect/analysis/schedules.hpp"

#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace mote {

/// An emitter's parameter values, as the uniform block of shaders/lib/effect/emitter.glsl and the
/// texture of shaders/lib/effect/curves.glsl.
class ParameterBlock {
public:
    ParameterBlock(const Emitter& emitter, double step_rate, double largest_size,
                   const Schedule& schedule);

    // Each of these returns the index by which GLSL finds what was added.
    int add(const glm::dvec4& numbers);
    int add_word(std::uint32_t word);
    int add_samples(const Curve& curve, const Parameter& parameter);
    int add_keys(const Curve& curve, const Parameter& parameter);
    /// The keyframes' times become steps.
    int add_keyframes(std::span<const Keyframe> keyframes, const Parameter& parameter);
    int add_path(const Path& path);

    [[nodiscard]] int used() const { return static_cast<int>(values_.size()); }
    /// Returns the length of the block's array. It grows in large steps, so that adding a module
    /// rarely changes the source of programs that do not run the module.
    [[nodiscard]] int value_count() const;
    [[nodiscard]] std::vector<glm::uvec4> block() const;
    /// Returns rows of `curve_samples` texels.
    [[nodiscard]] const std::vector<glm::vec4>& curves() const { return curves_; }

private:
    int add_row(const std::vector<glm::dvec4>& texels);

    double step_rate_;
    std::array<glm::uvec4, 5> header_{};
    std::vector<glm::uvec4> values_;
    std::vector<glm::vec4> curves_;
};

} // namespace mote
