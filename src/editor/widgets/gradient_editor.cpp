#include "editor/widgets/basics.hpp"
#include "editor/widgets/curve_editor.hpp"
#include "editor/widgets/numbers.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>

namespace mote::editor {
namespace {

/// Draws the colour with its alpha over a checkerboard in the top half, and the opaque colour in
/// the bottom half.
void paint_gradient(const Rect& bar, const Curve& gradient) {
    const float square = bar.size().y / 4;
    for (int column = 0; static_cast<float>(column) * square < bar.size().x; ++column) {
        const glm::vec2 corner = bar.min + square * glm::vec2{column, column % 2};
        paint::fill({corner, glm::min(corner + square, bar.max)}, theme::line);
    }
    constexpr int segments = 96;
    for (int i = 0; i < segments; ++i) {
        const std::array ends{i / double{segments}, (i + 1) / double{segments}};
        const auto x = [&](double t) {
            return std::lerp(bar.min.x, bar.max.x, static_cast<float>(t));
        };
        for (const bool top : {true, false}) {
            const auto color = [&](double t) {
                const glm::dvec4 value = gradient.at(t);
                return faded(display_color(value),
                             top ? static_cast<float>(std::clamp(value.a, 0.0, 1.0)) : 1);
            };
            ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
                {x(ends[0]), top ? bar.min.y : bar.centre().y},
                {x(ends[1]), top ? bar.centre().y : bar.max.y}, color(ends[0]), color(ends[1]),
                color(ends[1]), color(ends[0]));
        }
    }
}

/// One row of stops, and the half of the bar that is next to it.
class StopRow {
public:
    StopRow(bool alpha, const Rect& whole, const Rect& bar, CurveState& state)
        : alpha_(alpha), bar_(bar), state_(state),
          part_(alpha ? state.parts.alpha : state.parts.color),
          area_{{whole.min.x, alpha ? whole.min.y : bar.centre().y},
                {whole.max.x, alpha ? bar.centre().y : whole.max.y}} {}

    void draw(CurveStates& states) {
        const char* name = alpha_ ? "alpha" : "color";
        invisible_button(name, area_);
        handle_mouse();
        if (states.takes_delete() && state_.on_alpha == alpha_) {
            remove_keys(part_, {std::exchange(state_.active_key, 0)});
        }
        for (std::size_t index = 0; index < part_.keys.size(); ++index) {
            const glm::vec2 at = stop_point(index);
            const bool selected = state_.on_alpha == alpha_ && state_.active_key == index;
            const ImU32 rim = selected ? theme::accent : theme::faint;
            const glm::dvec4& value = part_.keys[index].value;
            paint::line(at, {at.x, alpha_ ? bar_.min.y : bar_.max.y}, rim, 0.12F);
            paint::dot(at, 0.44F, rim);
            paint::dot(at, 0.32F, display_color(alpha_ ? value * value : value));
            automation::register_item(fmt::format("{} {}", name, index), im(at), im(at));
        }
    }

private:
    [[nodiscard]] glm::vec2 stop_point(std::size_t index) const {
        return {std::lerp(bar_.min.x, bar_.max.x, static_cast<float>(part_.keys[index].t)),
                alpha_ ? area_.min.y + em(0.45F) : area_.max.y - em(0.45F)};
    }

    [[nodiscard]] std::optional<std::size_t> stop_near_mouse() const {
        std::optional<std::size_t> nearest;
        float min_distance = em(0.6F);
        for (std::size_t index = 0; index < part_.keys.size(); ++index) {
            if (const float distance = std::abs(stop_point(index).x - mouse_position().x);
                distance < min_distance) {
                min_distance = distance;
                nearest = index;
            }
        }
        return nearest;
    }

    void handle_mouse() {
        std::optional<std::size_t> nearby_stop = stop_near_mouse();
        const double t =
            std::round(1000 *
                       std::clamp((mouse_position().x - bar_.min.x) / bar_.size().x, 0.0F, 1.0F)) /
            1000.0;
        if (ImGui::IsItemActivated()) {
            if (!nearby_stop && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
                nearby_stop = insert_key(part_, t);
            }
            state_.dragging =
                nearby_stop ? CurveState::Dragging::Keys : CurveState::Dragging::Nothing;
            state_.on_alpha = nearby_stop ? alpha_ : state_.on_alpha;
            state_.active_key = nearby_stop.value_or(state_.active_key);
        } else if (ImGui::IsItemActive() && state_.dragging == CurveState::Dragging::Keys &&
                   ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
            // A stop can pass its neighbours.
            Curve::Key moved = part_.keys[state_.active_key];
            moved.t = t;
            part_.keys.erase(part_.keys.begin() + static_cast<std::ptrdiff_t>(state_.active_key));
            const auto insert_at = std::ranges::lower_bound(part_.keys, t, {}, &Curve::Key::t);
            state_.active_key = static_cast<std::size_t>(insert_at - part_.keys.begin());
            part_.keys.insert(insert_at, moved);
        } else if (nearby_stop && ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            remove_keys(part_, {*nearby_stop});
            state_.active_key = 0;
        }
    }

    bool alpha_;
    Rect bar_;
    CurveState& state_;
    Curve& part_;
    Rect area_;
};

void stop_fields(const Parameter& parameter, CurveState& state) {
    Curve& part = state.on_alpha ? state.parts.alpha : state.parts.color;
    key_time_field(part, state.active_key, state.on_alpha ? "Alpha at" : "Color at");
    glm::dvec4& value = part.keys[state.active_key].value;
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() -
                        ImGui::GetStyle().ItemInnerSpacing.x;
    if (state.on_alpha) {
        numbers_field(value, {}, {parameter.key_range(), {0, 1}}, width);
        return;
    }
    const NumberRules rules{parameter.key_range(), {0, 4}};
    color_swatch(value, rules);
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    numbers_field(value, {.type = ValueType::Vector3}, rules,
                  width - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemInnerSpacing.x);
    tooltip("Linear red, green and blue. Above 1 they glow.");
    value.a = 1;
}

} // namespace

void gradient_editor(Curve& gradient, const Parameter& parameter, const char* axis,
                     CurveStates& states) {
    const Scope scope{"gradient"};
    CurveState& state = states.current();
    axis_label(axis, "Alpha stops are above the bar, and colour stops are below it. Drag a stop to "
                     "move it, double-click to add one, and right-click to remove one.");
    align_right(1);
    if (const Curve* shape = preset_menu(gradient_presets(), paint_gradient)) {
        gradient = *shape;
    }
    if (gradient != state.joined) {
        state.joined = gradient;
        state.parts = split_gradient(gradient);
    }
    const GradientParts before = state.parts;
    state.active_key =
        std::min(state.active_key, (state.on_alpha ? before.alpha : before.color).keys.size() - 1);

    const Rect whole = Rect::next({0, em(4)});
    const Rect bar = whole.inset({em(0.5F), em(1.1F)});
    paint_gradient(bar, gradient);
    for (const bool alpha : {true, false}) {
        StopRow{alpha, whole, bar, state}.draw(states);
    }
    stop_fields(parameter, state);

    if (state.parts.color != before.color || state.parts.alpha != before.alpha) {
        Curve joined = join_gradient(state.parts);
        for (Curve::Key& key : joined.keys) {
            key.value = glm::clamp(key.value, parameter.key_range().min, parameter.key_range().max);
        }
        if (joined.keys.size() <= limits::curve_keys) {
            gradient = state.joined = std::move(joined);
        } else {
            state.parts = split_gradient(gradient);
        }
    }
}

} // namespace mote::editor
