#pragma once

#include "compiler/compiled_effect.hpp"

namespace mote {

/// The macros and includes that tell the passes what kind of emitter this is. Its modules' code
/// must have been made.
[[nodiscard]] Chunks feature_code(const Emitter& emitter, const Layout* parent,
                                  const CompiledEmitter& compiled);
/// The same for a kind of renderer.
[[nodiscard]] std::string drawing_code(Drawing drawing);

} // namespace mote
