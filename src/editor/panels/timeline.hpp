#pragma once

#include "editor/app/workspace.hpp"
#include "editor/widgets/painter.hpp"

namespace mote::editor {

/// The timeline, which has a ruler for scrubbing above a bar for each emitter.
class TimelinePanel {
public:
    explicit TimelinePanel(Workspace& workspace) : workspace_(workspace) {}
    void draw();

private:
    [[nodiscard]] float x_of(double seconds) const;
    [[nodiscard]] double seconds_at(float x) const;
    [[nodiscard]] Rect rect_of(Range seconds, const Rect& row) const;

    void handle_wheel(const Rect& panel_area);
    void ruler(const Rect& area);
    void loop_range(const Rect& area);
    void scrub(const char* id, const Rect& area);
    /// While the area is being dragged, returns `value` moved by the drag and rounded.
    std::optional<double> dragged(const char* id, const Rect& area, double value, Range allowed,
                                  std::string_view tip);

    /// Draws a row's name, and returns the rest of the row's area.
    Rect begin_row(const std::string& id, const std::string& name, int depth);
    void effect_row();
    void emitter_row(Emitter& emitter, int depth);
    void burst(Module& spawner, const Emitter& emitter, double origin, const Rect& row);
    void duration_handle(Emitter& emitter, const Activity& activity, const Rect& row);
    void paint_bar(const Emitter& emitter, const Activity& activity, const Rect& row) const;

    Workspace& workspace_;
    Range visible_{0, 1};
    std::optional<Range> zoomed_;
    Range screen_x_{0, 1}; ///< The screen x range of `visible_`.
    double drag_start_ = 0;
};

} // namespace mote::editor
