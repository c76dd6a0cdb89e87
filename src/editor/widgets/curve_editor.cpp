#include "editor/widgets/curve_editor.hpp"

#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"
#include "effect/limits.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace mote::editor {
namespace {

constexpr int segments = 96;
constexpr int no_key = -1;

/// Maps t and values to the screen and back.
struct Plot {
    ImVec2 corner;
    ImVec2 size;
    Range values;
    bool gradient = false;

    [[nodiscard]] ImVec2 point(double t, double value) const {
        const double height = (value - values.min) / (values.max - values.min);
        return {corner.x + size.x * static_cast<float>(t),
                corner.y + size.y * static_cast<float>(1 - height)};
    }
    [[nodiscard]] ImVec2 handle(const Curve::Key& key) const {
        return point(key.t, gradient ? values.min : key.value.x);
    }
    [[nodiscard]] double t_at(ImVec2 at) const {
        return std::clamp<double>((at.x - corner.x) / size.x, 0, 1);
    }
    [[nodiscard]] double value_at(ImVec2 at) const {
        return values.max - (at.y - corner.y) / size.y * (values.max - values.min);
    }
};

/// To three decimals, which is finer than a pixel of the plot.
template <class Numbers>
Numbers tidy(Numbers numbers) {
    return glm::round(numbers * 1000.0) / 1000.0;
}

Range span_of(const Curve& curve) {
    Range span{0, 1};
    for (const Curve::Key& key : curve.keys) {
        for (int i = 0; i < glm::dvec4::length(); ++i) {
            span = {std::min(span.min, key.value[i]), std::max(span.max, key.value[i])};
        }
    }
    return span;
}

/// The times between which a key keeps its place in the order.
Range room_for(const Curve& curve, std::size_t index) {
    return {index > 0 ? curve.keys[index - 1].t : 0,
            index + 1 < curve.keys.size() ? curve.keys[index + 1].t : 1};
}

/// The top of the bar is the colour, and the bottom is what alpha leaves of it.
void paint_gradient(const Plot& plot, const Curve& curve) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (int i = 0; i < segments; ++i) {
        const double from = i / double{segments};
        const double to = (i + 1) / double{segments};
        for (const bool faded : {false, true}) {
            const auto color = [&](double t) {
                const glm::dvec4 light = curve.at(t);
                return display_color(faded ? light * std::max(light.a, 0.0) : light);
            };
            draw.AddRectFilledMultiColor(plot.point(from, faded ? 0.6 : 1),
                                         plot.point(to, faded ? 0 : 0.6), color(from), color(to),
                                         color(to), color(from));
        }
    }
}

void paint_lines(const Plot& plot, const Curve& curve, int components) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (const double level : {0.0, 1.0}) {
        draw.AddLine(plot.point(0, level), plot.point(1, level), theme::line);
    }
    const std::string top = fmt::format("{:.4g}", plot.values.max);
    draw.AddText(
        {plot.point(1, 0).x - ImGui::CalcTextSize(top.c_str()).x - em(0.4F), plot.corner.y},
        theme::faint, top.c_str());
    for (int component = 0; component < components; ++component) {
        for (int i = 0; i <= segments; ++i) {
            const double t = i / double{segments};
            draw.PathLineTo(plot.point(t, plot.values.clamp(curve.at(t)[component])));
        }
        draw.PathStroke(component == 0 ? theme::accent : theme::label, 0, em(0.1F));
    }
}

void paint_keys(const Plot& plot, const Curve& curve, int chosen) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (int index = 0; const Curve::Key& key : curve.keys) {
        const bool picked = index++ == chosen;
        const float radius = em(plot.gradient ? 0.36F : 0.26F);
        draw.AddCircleFilled(plot.handle(key), radius + em(0.12F),
                             picked ? theme::text : theme::line);
        draw.AddCircleFilled(plot.handle(key), radius,
                             plot.gradient ? display_color(key.value) : theme::accent);
    }
}

int key_near_pointer(const Plot& plot, const Curve& curve) {
    int nearest = no_key;
    float least = em(0.7F);
    for (int index = 0; const Curve::Key& key : curve.keys) {
        const ImVec2 pointer = ImGui::GetMousePos();
        const ImVec2 handle = plot.handle(key);
        const float distance =
            std::hypot(handle.x - pointer.x, plot.gradient ? 0 : handle.y - pointer.y);
        if (distance < least) {
            least = distance;
            nearest = index;
        }
        ++index;
    }
    return nearest;
}

/// Acts on the pointer over the last item. `held` is the key being dragged.
void handle_pointer(const Plot& plot, Curve& curve, const Parameter& parameter, int& chosen,
                    int& held) {
    const Range allowed = parameter.key_range();
    const ImVec2 pointer = ImGui::GetMousePos();
    const int near = ImGui::IsItemHovered() ? key_near_pointer(plot, curve) : no_key;
    if (ImGui::IsItemActivated()) {
        held = near;
        chosen = near == no_key ? chosen : near;
    }

    if (ImGui::IsItemHovered() && near == no_key && curve.keys.size() < limits::curve_keys &&
        ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        const double t = tidy(plot.t_at(pointer));
        const auto next = std::ranges::upper_bound(curve.keys, t, {}, &Curve::Key::t);
        held = chosen = static_cast<int>(next - curve.keys.begin());
        const glm::dvec4 value = curve.scalar ? glm::dvec4{plot.value_at(pointer)} : curve.at(t);
        curve.keys.insert(next, {t, glm::clamp(tidy(value), allowed.min, allowed.max)});
    } else if (near != no_key && curve.keys.size() > 1 &&
               ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        curve.keys.erase(curve.keys.begin() + near);
        held = no_key;
    } else if (ImGui::IsItemActive() && held != no_key && held < std::ssize(curve.keys) &&
               ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
        const auto index = static_cast<std::size_t>(held);
        // A drag that is straight up or down leaves the time alone.
        if (std::abs(ImGui::GetMouseDragDelta().x) > em(0.3F)) {
            curve.keys[index].t = room_for(curve, index).clamp(tidy(plot.t_at(pointer)));
        }
        if (curve.scalar) {
            curve.keys[index].value = glm::dvec4{allowed.clamp(tidy(plot.value_at(pointer)))};
        }
    }
}

void key_fields(Curve& curve, std::size_t index, const Parameter& parameter, float width) {
    Curve::Key& key = curve.keys[index];
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float t_width = em(3.2F);
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text("Key at", theme::faint);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + label_width() - t_width - gap);
    number_field("##t", key.t, {room_for(curve, index), {0, 1}}, t_width);
    tooltip("Where the chosen key is, from 0 to 1.");

    ImGui::SameLine(0, gap);
    const NumberRules rules{parameter.key_range(),
                            span_of(curve).max > 4 ? parameter.slider : Range{0, 2}};
    numbers_field(key.value, curve.scalar ? Parameter{} : parameter, rules,
                  width - label_width() - ImGui::GetFrameHeight() - gap);

    ImGui::SameLine(0, gap);
    if (icon_button(icon::curve, "Ease into and out of this key",
                    key.slopes ? theme::accent : theme::faint)) {
        key.slopes = key.slopes ? std::nullopt : std::optional{Curve::Slopes{}};
    }
}

} // namespace

bool curve_editor(Curve& curve, const Parameter& parameter, const char* axis) {
    const Scope scope{"curve"};
    text(axis, theme::faint);
    const Curve before = curve;
    const bool gradient = parameter.type == ValueType::Color && !curve.scalar;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, em(gradient ? 2.8F : 5.5F)};
    ImGui::InvisibleButton("plot", size);
    tooltip("Drag a key. Double-click to add one, and right-click to remove one.");

    // The scale holds still during a drag, or the key would run from the pointer.
    ImGuiStorage& memory = *ImGui::GetStateStorage();
    const auto recall = [&](const char* name, double fresh) -> double {
        if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) {
            memory.SetFloat(ImGui::GetID(name), static_cast<float>(fresh));
        }
        return memory.GetFloat(ImGui::GetID(name));
    };
    const Range span = gradient ? Range{0, 1} : span_of(curve);
    const float margin = em(0.55F);
    const Plot plot{{corner.x + margin, corner.y + margin},
                    {size.x - 2 * margin, size.y - 2 * margin},
                    {recall("low", span.min), recall("high", span.max)},
                    gradient};

    int chosen = memory.GetInt(ImGui::GetID("chosen"));
    int held = memory.GetInt(ImGui::GetID("held"), no_key);
    handle_pointer(plot, curve, parameter, chosen, held);
    chosen = std::min(chosen, static_cast<int>(curve.keys.size()) - 1);
    memory.SetInt(ImGui::GetID("chosen"), chosen);
    memory.SetInt(ImGui::GetID("held"), held);

    ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), theme::field,
                                              ImGui::GetStyle().FrameRounding);
    if (gradient) {
        paint_gradient(plot, curve);
    } else {
        paint_lines(plot, curve, curve.scalar ? 1 : parameter.components());
    }
    paint_keys(plot, curve, chosen);
    key_fields(curve, static_cast<std::size_t>(chosen), parameter, size.x);
    return curve != before;
}

} // namespace mote::editor
