#pragma once

#include "editor/commands/commands.hpp"
#include "editor/document/group_clock.hpp"
#include "editor/widgets/painter.hpp"

namespace mote::editor {

/// The timeline, which has a ruler for scrubbing above the states, the preview track, the sound
/// cues, and each emitter's bar and keyframes.
class TimelinePanel {
public:
    explicit TimelinePanel(Workspace& workspace) : workspace_(workspace) {}
    void draw(Commands& commands);
    [[nodiscard]] bool is_dragging() const { return keyframe_drag_.has_value(); }
    /// Returns whether the Delete key is the timeline's.
    [[nodiscard]] bool has_selected_keyframes() const { return has_delete_key_; }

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

    /// Returns a time rounded to a frame, or to about one pixel's worth.
    [[nodiscard]] double snapped(double seconds) const;

    /// Draws a row's name, and returns the rest of the row's area. `clicked` is set if the name is.
    Rect begin_row(const std::string& name, int depth, ImU32 color, bool highlighted,
                   bool& clicked);
    /// The same for a row whose name reveals a section of the effect's inspector.
    Rect begin_effect_row(const std::string& name, const std::string& section);
    /// The same for an emitter, or for the effect if `id` is empty.
    Rect begin_row(const std::string& id, const std::string& name, int depth);
    void effect_row();
    void emitter_row(Emitter& emitter, int depth);
    void burst(Module& spawner, const Emitter& emitter, double origin, const Rect& row);
    void duration_handle(Emitter& emitter, const Activity& activity, const Rect& row);
    void paint_bar(const Emitter& emitter, const Activity& activity, const Rect& row) const;

    // These are in timeline_events.cpp.
    void state_row();
    void state_section(const StateVisit& visit, Section section, const Rect& row);
    void track_row(Commands& commands);
    void sound_row();
    /// Draws a marker that can be dragged in time, and returns the time that it is dragged to.
    std::optional<double> marker(const Address& address, const std::string& label, ImU32 color,
                                 double origin, double time, const Rect& room, float shift = 0);

    // These are in timeline_keyframes.cpp.
    void keyframe_rows(const std::string& emitter, int depth);
    void keyframe_row(const Address& field, const std::string& name,
                      const std::vector<Keyframe>& keyframes, int depth);
    void keyframe(const KeyframeRef& ref, Easing easing, double origin, const Rect& row);
    void scale_handle(const Address& field, double origin, const Rect& row);
    void drag_keyframes();
    void edit_selected_keyframes();

    Workspace& workspace_;
    GroupClock clock_; ///< That of the row that is being drawn.
    Range visible_{0, 1};
    std::optional<Range> zoomed_;
    Range screen_x_{0, 1}; ///< The screen x range of `visible_`.
    double drag_start_ = 0;

    KeyframeSelection selected_;
    struct KeyframeDrag {
        Effect before;
        KeyframeSelection selected;
        glm::vec2 from;
        /// Returns the new time of a keyframe, given how many seconds the mouse has moved.
        std::function<double(const KeyframeRef&, double)> retime;
        const char* label;
    };
    std::optional<KeyframeDrag> keyframe_drag_;
    bool opens_keyframe_menu_ = false;
    bool has_delete_key_ = false;
};

} // namespace mote::editor
