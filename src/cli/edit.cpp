#include "cli/commands.hpp"
#include "editor/document/presets.hpp"
#include "editor/editor.hpp"

namespace mote::cli {

Exit edit(const RunOptions& run) {
    auto document = run.file.empty() ? editor::Document{editor::welcome_preset().effect}
                                     : editor::Document::open(run.file);
    if (!document) {
        return report(document.error());
    }
    const Result<> closed = editor::run(std::move(*document), run.seed);
    return closed ? Exit::Done : report(closed.error(), Exit::NoOpenGl);
}

} // namespace mote::cli
