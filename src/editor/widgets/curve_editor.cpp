#include "editor/widgets/curve_editor.hpp"

#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace mote::editor {
namespace {

using Dragging = CurveState::Dragging;

/// Maps t and values to the screen and back.
struct Plot {
    Rect area;
    Range values;

    /// Returns the pixels per unit of t and per unit of value.
    [[nodiscard]] glm::dvec2 scale() const {
        return {area.size().x, -area.size().y / (values.max - values.min)};
    }
    [[nodiscard]] glm::vec2 point(double t, double value) const {
        return area.min + glm::vec2{glm::dvec2{t, value - values.max} * scale()};
    }
    [[nodiscard]] glm::dvec2 plot_position(glm::vec2 point) const {
        return glm::dvec2{point - area.min} / scale() + glm::dvec2{0, values.max};
    }

    void paint_curve(const Curve& curve, int component, ImU32 color) const {
        constexpr int segments = 128;
        std::vector<glm::vec2> points;
        for (int i = 0; i <= segments; ++i) {
            const double t = i / double{segments};
            points.push_back(point(t, values.clamp(curve.at(t)[component])));
        }
        paint::line(points, color, 0.1F);
    }
};

Range value_range_of(const Curve& curve) {
    Range span{0, 1};
    const auto include = [&](const glm::dvec4& value) {
        span = {std::min({span.min, value.x, value.y, value.z}),
                std::max({span.max, value.x, value.y, value.z})};
    };
    std::ranges::for_each(curve.samples(), include);
    std::ranges::for_each(curve.keys, include, &Curve::Key::value);
    return span;
}

/// Rounds to three decimals, which is finer than a pixel of the plot, or with Ctrl to a twentieth.
double round_to_grid(double number) {
    const double steps = ImGui::GetIO().KeyCtrl ? 20 : 1000;
    return std::round(number * steps) / steps;
}

class CurvePlot {
public:
    CurvePlot(Curve& curve, const Parameter& parameter, CurveState& state, const Rect& area)
        : curve_(curve), parameter_(parameter), state_(state),
          area_(area), plot_{area.inset(glm::vec2{em(0.6F)}), state.values} {}

    /// Handles mouse input on the last item.
    void handle_mouse() {
        if (ImGui::IsItemActivated()) {
            press();
        } else if (!ImGui::IsItemActive()) {
            state_.dragging = Dragging::Nothing;
        } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
            drag(vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0)));
        }
        if (const auto nearby_key = key_near_mouse();
            nearby_key && ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            remove_keys(curve_, {*nearby_key});
            state_.selected = {0};
        }
    }

    void paint(int components) const {
        paint::fill(area_, theme::field, 0.25F);
        for (const double t : {0.25, 0.5, 0.75}) {
            paint::line(plot_.point(t, plot_.values.min), plot_.point(t, plot_.values.max),
                        theme::raised);
        }
        for (const double level : {0.0, 1.0}) {
            paint::line(plot_.point(0, level), plot_.point(1, level), theme::line);
        }
        paint::text({plot_.area.min, {plot_.area.max.x - em(0.5F), plot_.area.min.y + em(1.2F)}},
                    fmt::format("{:.3g}", plot_.values.max), theme::faint, 1);
        for (int component = 0; component < components; ++component) {
            const ImU32 color = components > 1 ? theme::axes.at(static_cast<std::size_t>(component))
                                               : theme::accent;
            plot_.paint_curve(curve_, component,
                              faded(color, component == state_.component ? 1 : 0.4F));
        }
        for (std::size_t index = 0; index < curve_.keys.size(); ++index) {
            paint_key(index);
        }
        if (state_.dragging == Dragging::Box) {
            paint::fill(box(), faded(theme::accent, 0.12F));
            paint::outline(box(), faded(theme::accent, 0.6F));
        }
    }

private:
    [[nodiscard]] glm::vec2 key_point(std::size_t index) const {
        return plot_.point(curve_.keys[index].t, curve_.keys[index].value[state_.component]);
    }

    /// Returns the end of a tangent, if the key shows one on that side.
    [[nodiscard]] std::optional<glm::vec2> tangent(std::size_t index, Dragging side) const {
        const auto& slopes = curve_.keys[index].slopes;
        const bool out = side == Dragging::SlopeOut;
        if (!slopes || !state_.selected.contains(index) ||
            index == (out ? curve_.keys.size() - 1 : 0)) {
            return {};
        }
        const glm::dvec2 direction =
            glm::dvec2{1, (out ? slopes->out : slopes->in)[state_.component]} * plot_.scale();
        return glm::clamp(key_point(index) +
                              glm::vec2{glm::normalize(direction)} * em(out ? 2.2F : -2.2F),
                          area_.min, area_.max);
    }

    [[nodiscard]] std::optional<std::size_t> key_near_mouse() const {
        std::optional<std::size_t> nearest;
        float min_distance = em(0.6F);
        for (std::size_t index = 0; index < curve_.keys.size(); ++index) {
            if (const float distance = glm::distance(key_point(index), mouse_position());
                distance < min_distance) {
                min_distance = distance;
                nearest = index;
            }
        }
        return nearest;
    }

    [[nodiscard]] Rect box() const {
        const glm::vec2 start =
            mouse_position() - vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0));
        return {glm::max(glm::min(start, mouse_position()), area_.min),
                glm::min(glm::max(start, mouse_position()), area_.max)};
    }

    bool press_tangent() {
        for (const std::size_t index : state_.selected) {
            for (const Dragging side : {Dragging::SlopeIn, Dragging::SlopeOut}) {
                if (const auto end = tangent(index, side);
                    end && glm::distance(*end, mouse_position()) < em(0.55F)) {
                    state_.active_key = index;
                    state_.dragging = side;
                    return true;
                }
            }
        }
        return false;
    }

    void press() {
        std::optional<std::size_t> nearby_key = key_near_mouse();
        if (!nearby_key && press_tangent()) {
            return;
        }
        if (!nearby_key && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
            curve_.keys.size() < limits::curve_keys) {
            const glm::dvec2 plot_position = plot_.plot_position(mouse_position());
            nearby_key = insert_key(curve_, std::clamp(round_to_grid(plot_position.x), 0.0, 1.0));
            move_keys(curve_, {*nearby_key}, 0,
                      along(round_to_grid(plot_position.y) -
                            curve_.keys[*nearby_key].value[state_.component]),
                      parameter_.key_range());
            state_.selected.clear();
        }
        if (nearby_key && !state_.selected.contains(*nearby_key) && !ImGui::GetIO().KeyShift) {
            state_.selected.clear();
        }
        if (nearby_key) {
            state_.selected.insert(state_.active_key = *nearby_key);
        }
        state_.dragging = nearby_key ? Dragging::Keys : Dragging::Box;
        state_.before_drag = curve_;
    }

    /// Converts a change of the edited component to a change of a key's whole value.
    [[nodiscard]] glm::dvec4 along(double change) const {
        glm::dvec4 all{curve_.scalar ? change : 0};
        all[state_.component] = change;
        return curve_.scalar ? all : parameter_.padded(all);
    }

    void drag(glm::vec2 moved) {
        if (state_.dragging == Dragging::Box) {
            select_boxed();
        } else if (state_.dragging == Dragging::Keys) {
            curve_ = state_.before_drag;
            const Curve::Key& key = curve_.keys[state_.active_key];
            const glm::dvec2 from{key.t, key.value[state_.component]};
            const glm::dvec2 to = from + glm::dvec2{moved} / plot_.scale();
            // A drag that is nearly horizontal or vertical leaves the other coordinate unchanged.
            move_keys(curve_, state_.selected,
                      std::abs(moved.x) > em(0.3F) ? round_to_grid(to.x) - from.x : 0,
                      along(std::abs(moved.y) > em(0.15F) ? round_to_grid(to.y) - from.y : 0),
                      parameter_.key_range());
        } else if (state_.dragging != Dragging::Nothing) {
            drag_tangent();
        }
    }

    void select_boxed() {
        std::set<std::size_t> boxed;
        for (std::size_t index = 0; index < curve_.keys.size(); ++index) {
            if (box().contains(key_point(index))) {
                boxed.insert(index);
            }
        }
        state_.selected = boxed;
    }

    void drag_tangent() {
        const bool out = state_.dragging == Dragging::SlopeOut;
        const glm::vec2 arm =
            (mouse_position() - key_point(state_.active_key)) * (out ? 1.0F : -1.0F);
        const glm::dvec2 direction = glm::dvec2{std::max(arm.x, 1.0F), arm.y} / plot_.scale();
        const double slope = std::clamp(round_to_grid(direction.y / direction.x),
                                        -limits::curve_slope, limits::curve_slope);
        Curve::Slopes& slopes = *curve_.keys[state_.active_key].slopes;
        for (glm::dvec4* side : {&slopes.in, &slopes.out}) {
            if ((side == &slopes.out) == out || !ImGui::GetIO().KeyShift) {
                *side = *side * (1.0 - along(1)) + along(slope);
            }
        }
    }

    void paint_key(std::size_t index) const {
        const glm::vec2 at = key_point(index);
        for (const Dragging side : {Dragging::SlopeIn, Dragging::SlopeOut}) {
            if (const auto end = tangent(index, side)) {
                paint::line(at, *end, theme::label);
                paint::diamond(*end, 0.28F, theme::text);
                automation::register_item(
                    fmt::format("key {} {}", index, side == Dragging::SlopeIn ? "in" : "out"),
                    im(*end), im(*end));
            }
        }
        paint::dot(at, 0.36F, state_.selected.contains(index) ? theme::text : theme::line);
        paint::dot(at, 0.24F, theme::accent);
        automation::register_item(fmt::format("key {}", index), im(at), im(at));
    }

    Curve& curve_;
    const Parameter& parameter_;
    CurveState& state_;
    Rect area_;
    Plot plot_;
};

void curve_tools(Curve& curve, const Parameter& parameter, CurveState& state) {
    align_right(4);
    const bool smooth = !state.selected.empty() && curve.keys[*state.selected.begin()].slopes;
    if (icon_button(icon::curve, "Toggle smooth tangents on the selected keys",
                    smooth ? theme::accent : theme::label)) {
        for (const std::size_t index : state.selected) {
            smooth ? curve.keys[index].slopes.reset() : smooth_key(curve, index);
        }
    }
    ImGui::SameLine(0, 0);
    if (icon_button(icon::trash, "Remove the selected keys")) {
        remove_keys(curve, std::exchange(state.selected, {0}));
    }
    ImGui::SameLine(0, 0);
    const auto preview = [](const Rect& area, const Curve& shape) {
        Plot{area, {0, 1}}.paint_curve(shape, 0, theme::accent);
    };
    if (const Curve* shape = preset_menu(curve_presets(), preview)) {
        // The preset is scaled to the curve's previous height.
        const double top = parameter.key_range().clamp(value_range_of(curve).max);
        curve = *shape;
        for (Curve::Key& key : curve.keys) {
            key.value *= top;
            key.slopes =
                key.slopes
                    ? std::optional{Curve::Slopes{key.slopes->in * top, key.slopes->out * top}}
                    : std::nullopt;
        }
        state.selected = {0};
    }
    ImGui::SameLine(0, 0);
    state.tall ^= icon_button(state.tall ? icon::shrink : icon::enlarge,
                              state.tall ? "Shrink the curve editor" : "Enlarge the curve editor");
}

void key_fields(Curve& curve, const Parameter& parameter, CurveState& state) {
    if (state.selected.empty()) {
        ImGui::AlignTextToFramePadding();
        text("No key is selected.", theme::faint);
        return;
    }
    const std::size_t index = *state.selected.begin();
    key_time_field(curve, index, state.selected.size() > 1 ? "Keys at" : "Key at");
    const NumberRules rules{parameter.key_range(),
                            value_range_of(curve).max > 4 ? parameter.slider : Range{0, 2}};
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    Curve::Key& key = curve.keys[index];
    if (numbers_field(key.value, curve.scalar ? Parameter{} : parameter, rules,
                      ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - gap)) {
        for (const std::size_t other : state.selected) {
            curve.keys[other].value = key.value;
        }
    }
    tooltip("The value of the selected keys.");
    if (parameter.type != ValueType::Color && parameter.components() > 1) {
        ImGui::SameLine(0, gap);
        const std::array names{"X", "Y", "Z"};
        const auto axis = static_cast<std::size_t>(state.component);
        if (icon_button(curve.scalar ? icon::link : names.at(axis),
                        curve.scalar ? "Give each axis its own curve" : "Edit the next axis",
                        curve.scalar ? theme::label : theme::axes.at(axis))) {
            state.component = std::exchange(curve.scalar, false)
                                  ? 0
                                  : (state.component + 1) % parameter.components();
        }
    }
}

} // namespace

void curve_editor(Curve& curve, const Parameter& parameter, const char* axis, CurveStates& states) {
    const Scope scope{"curve"};
    CurveState& state = states.current();
    std::erase_if(state.selected, [&](std::size_t index) { return index >= curve.keys.size(); });
    axis_label(
        axis,
        "Drag a key to move it, with Ctrl to snap. Double-click to add a key, and right-click to "
        "remove one. Drag a box to select several. Hold Shift to move one tangent alone.");
    curve_tools(curve, parameter, state);
    state.component = curve.scalar ? 0 : state.component;

    const Rect area = Rect::next({0, em(state.tall ? 15 : 6)});
    invisible_button("plot", area);
    // The scale is frozen during a drag, or the key would move away from the mouse.
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) {
        state.values = value_range_of(curve);
    }
    CurvePlot plot{curve, parameter, state, area};
    plot.handle_mouse();
    if (states.takes_delete()) {
        remove_keys(curve, std::exchange(state.selected, {0}));
    }
    plot.paint(curve.scalar ? 1 : parameter.components());
    key_fields(curve, parameter, state);
}

} // namespace mote::editor
