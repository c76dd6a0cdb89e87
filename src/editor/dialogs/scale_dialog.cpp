// The dialog that scales or retimes a whole effect.
#include "editor/commands/commands.hpp"
#include "editor/panels/panels.hpp"
#include "editor/shell/theme.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"
#include "effect/composition/emitter_transform.hpp"
#include "effect/io/effect_file.hpp"

namespace mote::editor {
namespace {

void factor_field(const char* label, const char* tip, double& factor) {
    const Scope scope{label};
    ParameterForm::begin_row(label, tip);
    number_field("##number", factor, {{0.01, 100}, {0.1, 4}, false, "×"}, em(9));
}

void scale_whole_effect(Workspace& workspace, double scale, double speed) {
    Effect scaled = workspace.document.effect();
    const std::vector<Warning> warnings = scale_effect(scaled, scale, speed);
    // An expression grows with each scaling, and the file must still open.
    if (const auto read = parse_effect(to_json(scaled), workspace.document.folder()); !read) {
        workspace.notify("Nothing was scaled: " + to_string(read.error().front()), true);
        return;
    }
    if (!warnings.empty()) {
        workspace.notify(to_string(to_diagnostics(warnings, scaled).front()), true);
    }
    workspace.document.change(std::move(scaled), speed == 1   ? "scale the effect"
                                                 : scale == 1 ? "retime the effect"
                                                              : "scale and retime the effect");
    workspace.sync_with_document();
    workspace.view.camera = workspace.draft.camera;
    workspace.preview.transport.restart();
}

} // namespace

void scale_dialog(Workspace& workspace, Commands& commands, bool open) {
    static double scale = 1; // Only one dialog is open at a time.
    static double speed = 1;
    if (open) {
        scale = speed = 1;
    }
    if (!begin_dialog("Scale or retime the effect", open)) {
        return;
    }
    factor_field("Size", "Multiplies every size, distance, speed and force.", scale);
    factor_field("Speed", "At 2, the particles take the same paths in half the time.", speed);
    wrapped_text("This rewrites the effect's values. To keep them, use a group.", theme::faint,
                 em(17));
    const bool applies = button("Apply", em(6));
    if (applies) {
        commands.request([&workspace] { scale_whole_effect(workspace, scale, speed); });
    }
    end_dialog(applies);
}

} // namespace mote::editor
