#pragma once

#include "editor/app/workspace.hpp"
#include "editor/dialogs/export_task.hpp"

namespace mote::editor {

/// Outlines in the viewport what a flipbook's cells will show. Dragging an edge crops it.
class FlipbookGuide {
public:
    void draw(Workspace& workspace, const Rect& area);

private:
    /// Fitting plays the whole effect, so it runs in the background, and again after an edit.
    void update(const Workspace& workspace);

    std::optional<ExportTask> task_;
    std::optional<Camera> camera_;
};

} // namespace mote::editor
