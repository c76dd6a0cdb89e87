#pragma once

#include "runtime/effect_files.hpp"

#include <set>

namespace mote {

/// Gives `work` a device whose callbacks do nothing, and returns the programs that it creates.
[[nodiscard]] Result<std::set<ProgramSource>>
programs_used_by(const std::function<Result<>(std::unique_ptr<gpu::Device>)>& work);

/// Returns every program that a game may need to play an effect on a backend of callbacks. It needs
/// no GPU: it loads the effect as a game does, on callbacks that do nothing.
[[nodiscard]] Result<std::set<ProgramSource>> list_programs(const EffectSource& source);

} // namespace mote
