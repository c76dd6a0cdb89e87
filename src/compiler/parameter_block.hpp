#pragma once

#include "effect/effect.hpp"

#include <glm/vec4.hpp>

#include <cstdint>
#include <vector>

namespace mote {

/// An emitter's numbers, as the uniform block and curve texture of shaders/lib/emitter.glsl.
class ParameterBlock {
public:
    ParameterBlock(const Emitter& emitter, double step_rate);

    // Each gives the index by which GLSL finds what was added.
    int add(const glm::dvec4& numbers);
    int add_salt(std::uint32_t salt);
    int add_curve(const Curve& curve, const Parameter& parameter);

    /// The length of the block's array. It grows in strides, so that most new modules leave the
    /// source of programs that do not run them unchanged.
    [[nodiscard]] int value_count() const;
    [[nodiscard]] std::vector<glm::uvec4> block() const;
    /// Rows of `curve_samples` texels.
    [[nodiscard]] const std::vector<glm::vec4>& curves() const { return curves_; }

private:
    std::vector<glm::uvec4> header_;
    std::vector<glm::uvec4> values_;
    std::vector<glm::vec4> curves_;
};

} // namespace mote
