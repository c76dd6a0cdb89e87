#include "editor/widgets/numbers.hpp"

#include "core/image.hpp"
#include "editor/document/typed_number.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace mote::editor {
namespace {

/// A slider that spans many powers of ten moves in proportion to the value.
double change_per_pixel(double value, const Range& slider) {
    if (slider.min > 0 && slider.max >= 1000 * slider.min) {
        return 0.01 * std::max(std::abs(value), 10 * slider.min);
    }
    return (slider.max - slider.min) / 400;
}

/// Keeps the noise of binary fractions out of the file.
double rounded(double value, double finest) {
    const int exponent = static_cast<int>(std::floor(std::log10(finest)));
    const double power = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

double brightness_of(const glm::dvec4& linear) {
    return std::max({linear.r, linear.g, linear.b, 1.0});
}

/// The picker works in sRGB on the colour's hue, with whatever exceeds 1 set aside as intensity.
bool color_picker(glm::dvec4& color, const NumberRules& rules) {
    // The intensity is stored while the picker is open, or a darker shade would be read as a lower
    // intensity.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID intensity_id = ImGui::GetID("intensity");
    double intensity = ImGui::IsWindowAppearing()
                           ? brightness_of(color)
                           : rounded(storage.GetFloat(intensity_id, 1), 1e-4);
    std::array<float, 3> shown{};
    for (int i = 0; float& channel : shown) {
        channel = linear_to_srgb(static_cast<float>(color[i++] / intensity));
    }
    const float width = em(14);
    ImGui::SetNextItemWidth(width);
    bool changed =
        ImGui::ColorPicker3("##picker", shown.data(),
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex |
                                ImGuiColorEditFlags_NoSmallPreview);
    changed |= number_field(
        "##intensity", intensity,
        {{1, std::max(rules.range.max, 1.0)}, {0.01, 100}, false, "× intensity"}, width);
    storage.SetFloat(intensity_id, static_cast<float>(intensity));
    for (int i = 0; changed && i < 3; ++i) {
        const double linear = srgb_to_linear(shown.at(static_cast<std::size_t>(i))) * intensity;
        color[i] = rules.range.clamp(rounded(linear, std::max(linear / 50, 1e-3)));
    }
    return changed;
}

/// While the last item is being typed into, and just afterward, returns the value that it should
/// have. The value changes only when typing ends, because a lifetime of 1 on the way to 120 would
/// kill the particles.
std::optional<double> track_typing(ImGuiID field, double value) {
    // This is a map because the next field can gain the focus before the previous one has seen that
    // it lost it.
    static std::map<ImGuiID, std::pair<int, std::string>> typing;
    std::erase_if(
        typing, [](const auto& entry) { return entry.second.first + 1 < ImGui::GetFrameCount(); });
    if (ImGui::TempInputIsActive(field)) {
        const ImGuiInputTextState* state = ImGui::GetInputTextState(field);
        typing[field] = {ImGui::GetFrameCount(),
                         state != nullptr && state->TextA.Size > 0 ? state->TextA.Data : ""};
        return value;
    }
    const auto finished = typing.extract(field);
    if (!finished) {
        return {};
    }
    const std::string& text = finished.mapped().second;
    return pressed(Key::Escape) || text == fmt::format("{:.9g}", value)
               ? value
               : typed_number(text).value_or(value);
}

void mark_component(int component) {
    const ImVec2 top = ImGui::GetItemRectMin();
    const float inset = em(0.3F);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {top.x, top.y + inset}, {top.x + em(0.125F), ImGui::GetItemRectMax().y - inset},
        theme::axes.at(static_cast<std::size_t>(component)));
}

} // namespace

NumberRules NumberRules::of(const Parameter& parameter) {
    return {parameter.range, parameter.slider, parameter.type == ValueType::Integer,
            parameter.unit};
}

bool number_field(const char* id, double& value, const NumberRules& rules, float width) {
    const double speed = std::max(change_per_pixel(value, rules.slider), rules.whole ? 0.1 : 1e-9);
    // ImGui carries fractions of a step from frame to frame only if the format does the rounding.
    const bool tight =
        rules.unit.empty() || rules.unit.starts_with("°") || rules.unit.starts_with('/');
    const std::string format =
        fmt::format("{}{}{}", rules.whole ? "%.0f" : "%.9g", tight ? "" : " ",
                    rules.unit.find('%') == std::string_view::npos ? rules.unit : "");

    const ImGuiID field = ImGui::GetID(id);
    if (ImGui::TempInputIsActive(field)) { // Many keypads have a comma for a decimal point.
        std::ranges::replace(ImGui::GetIO().InputQueueCharacters, ImWchar{','}, ImWchar{'.'});
    }
    double edited = value;
    ImGui::SetNextItemWidth(width);
    ImGui::DragScalar(id, ImGuiDataType_Double, &edited, static_cast<float>(speed),
                      &rules.range.min, &rules.range.max, format.c_str());
    automation::register_item(id);
    if (const std::optional<double> typed = track_typing(field, value)) {
        edited = *typed;
    }
    if (edited == value || !std::isfinite(edited)) {
        return false;
    }
    if (rules.whole) {
        edited = std::round(edited);
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 0)) {
        edited = rounded(edited, ImGui::GetIO().KeyAlt ? speed / 100 : speed);
    }
    edited = rules.range.clamp(edited);
    return std::exchange(value, edited) != edited;
}

bool color_swatch(glm::dvec4& color, const NumberRules& rules) {
    if (ImGui::ColorButton("##swatch", ImGui::ColorConvertU32ToFloat4(display_color(color)),
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop)) {
        ImGui::OpenPopup("picker");
    }
    automation::register_item("swatch");
    bool changed = false;
    if (begin_popup("picker")) {
        changed = color_picker(color, rules);
        ImGui::EndPopup();
    }
    return changed;
}

bool numbers_field(glm::dvec4& value, const Parameter& parameter, const NumberRules& rules,
                   float width) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    bool changed = false;
    ImGui::BeginGroup();
    if (parameter.type == ValueType::Color) {
        changed = color_swatch(value, rules);
        ImGui::SameLine(0, gap);
        width -= ImGui::GetFrameHeight() + gap;
    }

    const int count = parameter.components();
    NumberRules each = rules;
    each.unit = count == 1 ? rules.unit : ""; // The unit does not fit in every component.
    for (int i = 0; i < count; ++i) {
        const Scope scope{i};
        if (i > 0) {
            ImGui::SameLine(0, gap);
        }
        changed |= number_field("##number", value[i], each,
                                (width + gap) / static_cast<float>(count) - gap);
        if (count > 1) {
            mark_component(i);
        }
    }
    ImGui::EndGroup();
    if (changed) {
        value = parameter.padded(value);
    }
    return changed;
}

unsigned display_color(const glm::dvec4& linear) {
    const glm::vec4 hue{linear / brightness_of(linear)};
    const auto shown = [](float channel) { return linear_to_srgb(std::max(channel, 0.0F)); };
    return ImGui::ColorConvertFloat4ToU32({shown(hue.r), shown(hue.g), shown(hue.b), 1});
}

} // namespace mote::editor
