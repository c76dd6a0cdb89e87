#pragma once

#include "compiler/value_code.hpp"

#include <span>
#include <string>

namespace mote {

/// A module, and whether it belongs to the whole effect rather than to the emitter.
struct ModuleUse {
    const Module* module = nullptr;
    bool shared = false;
};

/// Generates the GLSL for an emitter's modules, one stage at a time, and adds their values to its
/// block.
///
/// Each module type contributes its own `Parameters` struct and `apply` overload, and each use a
/// function that evaluates its values. The macro FOR_EACH_<STAGE>(RUN) lists those functions, for
/// the stage's file in shaders/lib to call. In the gas, sense and constraint stages, whose modules
/// act in several passes, FIRST_<ID> is the function of the first use of each type.
/// FOR_EACH_WITH_<NAME>(RUN) lists the uses that define one of the stage's optional functions, if
/// any does.
struct StageCode {
    const Effect& effect;
    ParameterBlock& block;
    SharedNames& names;

    /// Returns the code for those of `uses` that run in `stage`.
    [[nodiscard]] std::string of(Stage stage, std::span<const ModuleUse> uses) const;
    /// Returns the function `material_at`, which evaluates a renderer's `material` keys.
    [[nodiscard]] std::string material_of(const Module& renderer) const;

private:
    [[nodiscard]] std::string values_function(const ModuleUse& use, std::string_view name) const;
};

} // namespace mote
