#pragma once

#include "compiler/compiled_effect.hpp"

namespace mote {

/// Returns the macros and includes that tell the passes what kind of emitter this is. The code of
/// its modules must have been generated already.
[[nodiscard]] GeneratedCode feature_code(const Emitter& emitter, const ParticleLayout* parent,
                                         const CompiledEmitter& compiled);
/// Returns includes that only a renderer with a material needs.
[[nodiscard]] GeneratedCode material_files(bool has_material);
/// Returns the macro that tells the passes the kind of renderer.
[[nodiscard]] std::string renderer_kind_code(const ModuleType& renderer);

} // namespace mote
