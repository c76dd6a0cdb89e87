#pragma once

#include "effect/model/parameter.hpp"

#include <span>
#include <string_view>

/// The vocabulary of the expression language. Parsing, bounds, GLSL and the manual derive from it.
namespace mote::expression {

/// A value's type: its number of components, or `bool_width`.
using Width = int;
inline constexpr Width bool_width = 0;

/// What a variable is a property of, which decides the contexts in which it is available.
enum class VariableScope {
    Effect,
    Parent,
    Spawned,
    Live,
    Simulated, ///< Of a live particle, and not passed on to its pixels.
    Surface,
};

struct Variable {
    std::string_view name;
    Width width;
    VariableScope scope;
    std::string_view glsl; ///< In terms of an EvalContext called `context`.
    Range range;
    std::string_view description;
    /// Whether a named parameter may have the same name, as it can in an older file.
    bool can_be_shadowed = false;
    /// These two say how a group's transform changes it. Every vector is rotated.
    std::string_view unit{};
    TransformRole transform = TransformRole::None;

    [[nodiscard]] bool is_available_in(EvaluationContext evaluation_context) const;
};

/// A function or an operator. Names can be overloaded.
struct Function {
    std::string_view name;
    /// A letter for each argument, then one for the result: a width, `b` for a boolean, or `T` for
    /// any one width, to which scalars are widened.
    std::string_view signature;
    /// `$0`, `$1`... are the arguments, and `$r` is a Random that is unique to the call.
    std::string_view glsl;
    /// Returns the range of the result's components, given the range of each argument.
    Range (*bounds)(std::span<const Range>);
    /// Empty if the manual covers the function under another entry.
    std::string_view description;
    bool per_pixel = false; ///< Whether only a material can call it.
};

[[nodiscard]] std::span<const Variable> variables();
[[nodiscard]] std::span<const Function> functions();

[[nodiscard]] bool is_reserved(std::string_view name);

} // namespace mote::expression
