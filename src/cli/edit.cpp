#include "cli/commands.hpp"
#include "cli/process.hpp"
#include "editor/app/editor.hpp"
#include "editor/document/presets.hpp"

namespace mote::cli {
namespace {

/// The editor is usually started from the desktop, where nobody sees the standard error.
Exit report_on_screen(const Diagnostics& errors, Exit status = Exit::BadInput) {
    report(errors);
    if (status == Exit::NoDevice || !has_error_stream()) {
        show_error_box(to_string(errors));
    }
    return status;
}

} // namespace

Exit edit(const RunOptions& run) {
    auto document = run.file.empty() ? editor::Document{editor::welcome_preset().effect}
                                     : editor::Document::open(run.file);
    if (!document) {
        return report_on_screen(document.error());
    }
    Effect effect = document->effect();
    if (const Result<> set = set_parameters(effect.parameters, run.assignments); !set) {
        return report_on_screen(in_file(run.file, set.error()));
    }
    document->change(std::move(effect), "set parameters");
    document->end_gesture();

    detach_from_terminal();
    const Result<> closed = editor::run(run.file.empty() && run.assignments.empty() && !run.seed
                                            ? std::nullopt
                                            : std::optional{std::move(*document)},
                                        run.seed, run.modules);
    return closed ? Exit::Done : report_on_screen(closed.error(), Exit::NoDevice);
}

} // namespace mote::cli
