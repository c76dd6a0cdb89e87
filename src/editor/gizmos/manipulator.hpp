#pragma once

#include "editor/gizmos/handles.hpp"

namespace mote::editor {

/// Draws the viewport's gizmos and handles, and applies mouse drags to them.
class Manipulator {
public:
    explicit Manipulator(Workspace& workspace) : workspace_(workspace) {}

    /// Draws the gizmos, and handles mouse input on the last item. Returns whether a handle has
    /// captured the drag.
    bool run(const Projector& projector);
    /// Selects the owner of the gizmo under the mouse, if there is one.
    bool select_hovered(const Projector& projector);

private:
    struct Drag {
        Handle handle;
        Effect before;
        glm::vec2 from;
    };

    [[nodiscard]] std::vector<Handle> handles(const Projector& projector);
    void paint_gizmo(const Gizmo& gizmo, const Projector& projector) const;
    void continue_drag();

    Workspace& workspace_;
    std::vector<Gizmo> gizmos_;
    std::optional<Drag> drag_;
    std::size_t active_gizmo_ = 0;      ///< Which of a module's gizmos has the handles.
    std::optional<ControlPoint> point_; ///< The control point that has the handles instead.
    Address selection_;                 ///< The selection that those two refer to.
};

} // namespace mote::editor
