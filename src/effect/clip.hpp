#pragma once

#include "core/result.hpp"
#include "effect/effect.hpp"

namespace mote {

/// Parts of an effect on their way to another, as the clipboard holds them.
struct Clip {
    NamedParameters parameters; ///< Those that the rest uses.
    std::vector<Module> modules;
    std::vector<Emitter> emitters;
    ModuleFileList module_files; ///< Likewise.
};

[[nodiscard]] std::string to_json(const Clip& clip);

/// Reads a clip, or one emitter or module as a file has it, or the emitters of a whole effect.
/// It may use the parameters and module files of the effect that it is going `into`. Where both
/// have one of a name, the clip's parameter wins, and the effect's module file.
[[nodiscard]] Result<Clip> parse_clip(std::string_view text, const Effect& into);

} // namespace mote
