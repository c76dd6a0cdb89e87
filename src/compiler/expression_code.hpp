#pragma once

#include "compiler/parameter_block.hpp"
#include "effect/expression/tree.hpp"

#include <string>

namespace mote {

/// Returns the GLSL type with that many components, or `bool` for `bool_width`.
[[nodiscard]] std::string_view glsl_type(expression::Width width);

/// Generates the GLSL of one expression, and adds its constants to a block.
///
/// `time` and `id` grow without bound. Arithmetic on them uses the DoubleFloats of
/// shaders/lib/math/double_float.glsl, until a function such as `sin` or `%` bounds the result.
class ExpressionCode {
public:
    /// `random` is the GLSL of the module's Random, and `key` distinguishes this value from the
    /// module's others.
    ExpressionCode(ParameterBlock& block, std::string random, std::uint32_t key)
        : block_(block), random_(std::move(random)), key_(key) {}

    [[nodiscard]] std::string of(const expression::Node& node);
    /// Like `of`, but the GLSL is a DoubleFloat, in which a scalar fills every component.
    [[nodiscard]] std::string double_of(const expression::Node& node);

private:
    [[nodiscard]] std::string filled(std::string_view pattern, const expression::Node& call);

    ParameterBlock& block_;
    std::string random_;
    std::uint32_t key_;
};

/// Widens the GLSL of a value to a vec4, whose unused components repeat the first.
[[nodiscard]] std::string padded(std::string_view code, expression::Width width);

} // namespace mote
