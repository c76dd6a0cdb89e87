#pragma once

#include "runtime/effect_files.hpp"

#include <set>

namespace mote {

/// Returns every program that a game may need to play an effect on a backend of callbacks. It needs
/// no GPU: it loads the effect as a game does, on callbacks that do nothing.
[[nodiscard]] Result<std::set<ProgramSource>> list_programs(const EffectSource& source);

} // namespace mote
