#pragma once

#include "editor/document/curve_edits.hpp"
#include "editor/widgets/painter.hpp"

#include <map>

namespace mote::editor {

/// What one curve's or gradient's editor remembers.
struct CurveState {
    enum class Dragging { Nothing, Keys, SlopeIn, SlopeOut, Box };

    std::set<std::size_t> chosen{0};
    Dragging dragging = Dragging::Nothing;
    std::size_t held = 0;
    Curve before_drag;
    Range values;      ///< Of the plot.
    int component = 0; ///< The one that is edited, of a vector's.
    bool tall = false;

    // A gradient's parts may have keys that make no difference yet, and so are not in the file.
    GradientParts parts;
    Curve joined;
    bool on_alpha = false;
};

struct CurveStates {
    std::map<unsigned, CurveState> all;
    unsigned last_clicked = 0; ///< The id of its plot, until something else is clicked.
    int claimed_at_frame =
        -1; ///< While one is that or pointed at, Delete removes keys and not the emitter.

    /// Of the editor within the current Dear ImGui id.
    [[nodiscard]] CurveState& current();
    /// Whether Delete was pressed for the last item.
    [[nodiscard]] bool takes_delete();
};

/// A plot of a curve above the fields of its chosen key. `axis` says what it runs over.
void curve_editor(Curve& curve, const Parameter& parameter, const char* axis, CurveStates& states);

/// A bar with stops for alpha above it and for colour below, and the fields of the chosen stop.
void gradient_editor(Curve& gradient, const Parameter& parameter, const char* axis,
                     CurveStates& states);

/// A button for a menu of ready shapes, which `preview` draws. Gives the one that is picked.
[[nodiscard]] const Curve* shape_menu(std::span<const CurveShape> shapes,
                                      void (*preview)(const Area&, const Curve&));

/// Says what it runs over and, when pointed at, how to edit it.
void axis_label(const char* axis, const char* how);

/// The field for when a key comes, at the start of a row.
void key_time_field(Curve& curve, std::size_t index, const char* label);

} // namespace mote::editor
