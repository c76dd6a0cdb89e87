#pragma once

#include "editor/widgets/painter.hpp"
#include "editor/workspace.hpp"

namespace mote::editor {

/// A ruler to scrub along, above a bar for each emitter.
class TimelinePanel {
public:
    explicit TimelinePanel(Workspace& workspace) : workspace_(workspace) {}
    void draw();

private:
    [[nodiscard]] float x_of(double seconds) const;
    [[nodiscard]] double seconds_at(float x) const;
    [[nodiscard]] Area stretch(Range seconds, const Area& row) const;

    void follow_wheel(const Area& whole);
    void ruler(const Area& area);
    void loop_range(const Area& area);
    void scrub(const char* id, const Area& area);
    /// Gives `value` as moved by a drag of that area, in whole steps, while there is one.
    std::optional<double> dragged(const char* id, const Area& area, double value, Range allowed,
                                  std::string_view tip);

    /// Draws a row's name, and gives the rest of it.
    Area begin_row(const std::string& id, const std::string& name, int depth);
    void effect_row();
    void emitter_row(Emitter& emitter, int depth);
    void burst(Module& spawner, const Emitter& emitter, double origin, const Area& row);
    void end_grip(Emitter& emitter, const Activity& activity, const Area& row);
    void paint_bar(const Emitter& emitter, const Activity& activity, const Area& row) const;

    Workspace& workspace_;
    Range shown_{0, 1};
    std::optional<Range> zoomed_;
    Range across_{0, 1}; ///< Where `shown_` lies on the screen.
    double drag_start_ = 0;
};

} // namespace mote::editor
