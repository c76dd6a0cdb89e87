#include "editor/panels/panels.hpp"
#include "editor/shell/theme.hpp"
#include "editor/widgets/basics.hpp"

namespace mote::editor {

void history_list(Workspace& workspace, Commands& commands) {
    std::vector<std::string> labels = workspace.document.history();
    labels.insert(labels.begin(), "as opened");
    const std::size_t done = workspace.document.steps_done();

    // The latest step comes first, so that it is visible without scrolling.
    for (std::size_t step = labels.size(); step-- > 0;) {
        const Scope scope{static_cast<int>(step)};
        if (list_row(labels[step], step == done, 0, step > done ? theme::faint : theme::text)) {
            commands.request([&workspace, step] {
                workspace.document.jump_to_step(step);
                workspace.sync_with_document();
            });
        }
    }
}

} // namespace mote::editor
