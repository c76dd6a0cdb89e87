#pragma once

#include "editor/document/curve_edits.hpp"
#include "editor/widgets/painter.hpp"

#include <map>

namespace mote::editor {

/// The state of one curve editor or gradient editor.
struct CurveState {
    enum class Dragging { Nothing, Keys, SlopeIn, SlopeOut, Box };

    std::set<std::size_t> selected{0};
    Dragging dragging = Dragging::Nothing;
    std::size_t active_key = 0;
    Curve before_drag;
    Range values;      ///< The plot's vertical range.
    int component = 0; ///< The component of a vector that is being edited.
    bool tall = false;

    // A gradient's parts may have keys that make no difference yet, and are therefore not in the
    // file.
    GradientParts parts;
    Curve joined;
    bool on_alpha = false;
};

struct CurveStates {
    std::map<unsigned, CurveState> all;
    unsigned last_clicked = 0; ///< The id of the last plot clicked, until another item is clicked.
    /// The last frame in which a plot was focused or hovered. In that frame, Delete removes keys
    /// instead of the emitter.
    int claimed_at_frame = -1;

    /// Returns the state of the editor within the current Dear ImGui id.
    [[nodiscard]] CurveState& current();
    /// Returns whether Delete was pressed for the last item.
    [[nodiscard]] bool takes_delete();
};

/// Draws a curve's plot above the fields of its selected key. `axis` labels the horizontal axis.
void curve_editor(Curve& curve, const Parameter& parameter, const char* axis, CurveStates& states);

/// Draws a gradient bar with alpha stops above it and colour stops below, and the fields of the
/// selected stop.
void gradient_editor(Curve& gradient, const Parameter& parameter, const char* axis,
                     CurveStates& states);

/// Draws a button with a menu of presets, which `preview` draws. Returns the preset that is picked,
/// or null.
[[nodiscard]] const Curve* preset_menu(std::span<const CurvePreset> shapes,
                                       void (*preview)(const Rect&, const Curve&));

/// Draws the label of the horizontal axis, with editing instructions as its tooltip.
void axis_label(const char* axis, const char* how);

/// Draws the field for a key's time, at the start of a row.
void key_time_field(Curve& curve, std::size_t index, const char* label);

} // namespace mote::editor
