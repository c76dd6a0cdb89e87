#pragma once

#include "compiler/parameter_block.hpp"
#include "effect/module.hpp"

#include <span>
#include <string>

namespace mote {

/// A module, and whether it belongs to the whole effect rather than to the emitter.
struct ModuleUse {
    const Module* module = nullptr;
    bool shared = false;
};

/// The GLSL for those of `uses` that run in `stage`, whose numbers it adds to `block`.
///
/// Each module type brings its own `Parameters` struct and `apply` overload, and each use a
/// function that draws its values. The macro FOR_EACH_<STAGE>(RUN) lists those functions, for the
/// stage's file in shaders/lib to call. Nothing that a user typed appears in the text.
[[nodiscard]] std::string stage_code(Stage stage, std::span<const ModuleUse> uses,
                                     ParameterBlock& block);

} // namespace mote
