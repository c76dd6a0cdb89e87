#include "cli/commands.hpp"
#include "editor/app/editor.hpp"
#include "editor/document/presets.hpp"

namespace mote::cli {

Exit edit(const RunOptions& run) {
    auto document = run.file.empty() ? editor::Document{editor::welcome_preset().effect}
                                     : editor::Document::open(run.file);
    if (!document) {
        return report(document.error());
    }
    Effect effect = document->effect();
    if (const Result<> set = set_parameters(effect.parameters, run.assignments); !set) {
        return report(in_file(run.file, set.error()));
    }
    document->change(std::move(effect), "set parameters");
    document->end_gesture();

    const Result<> closed = editor::run(std::move(*document), run.seed, run.modules);
    return closed ? Exit::Done : report(closed.error(), Exit::NoDevice);
}

} // namespace mote::cli
