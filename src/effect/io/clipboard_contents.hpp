#pragma once

#include "core/result.hpp"
#include "effect/model/effect.hpp"

namespace mote {

/// Parts of an effect, as the clipboard holds them.
struct ClipboardContents {
    NamedParameters parameters; ///< The named parameters that the modules and emitters use.
    std::vector<Module> modules;
    std::vector<Emitter> emitters;
    ModuleFileList module_files; ///< The module files that they use.
};

[[nodiscard]] std::string to_json(const ClipboardContents& contents);

/// Reads copied contents, one emitter or module in the file's format, or the emitters of a whole
/// effect. The text may use the parameters and module files of the effect that it is pasted `into`.
/// If names clash, the pasted parameter wins, and the effect's module file wins.
[[nodiscard]] Result<ClipboardContents> parse_clipboard(std::string_view text, const Effect& into);

} // namespace mote
