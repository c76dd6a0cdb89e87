#pragma once

#include "effect/expression/tree.hpp"

namespace mote::godot4 {

struct ExpressionContext {
    const NamedParameters& parameters;
    bool is_surface;
    std::string schedule; ///< The code for the variable `schedule`.
    std::uint32_t salt;   ///< The module's.
    std::uint32_t key;    ///< It changes with each random number.
};

/// Returns an expression in Godot's shading language, in terms of a Particle called `p`, or nothing
/// if it uses a variable that the shader does not have.
[[nodiscard]] std::optional<std::string> translate(const expression::Node& node,
                                                   ExpressionContext& context);

} // namespace mote::godot4
