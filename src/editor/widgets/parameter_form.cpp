#include "editor/widgets/parameter_form.hpp"

#include "core/names.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/curve_editor.hpp"
#include "editor/widgets/quantity_field.hpp"
#include "runtime/builtin_textures.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mote::editor {
namespace {

void choice_field(const Parameter& parameter, std::string& chosen) {
    if (ImGui::BeginCombo("##choice", title_of(chosen).c_str())) {
        for (const std::string& option : parameter.options) {
            if (ImGui::Selectable(title_of(option).c_str(), option == chosen)) {
                chosen = option;
            }
        }
        close_on_escape();
        ImGui::EndCombo();
    }
}

/// The button at the end of a row, which also shows how the value varies.
void row_menu(const Parameter& parameter, Value& value) {
    auto* quantity = std::get_if<Quantity>(&value);
    const bool random = quantity != nullptr && quantity->distribution != Distribution::Constant;
    const bool curved = quantity != nullptr && quantity->has_curve();
    const char* glyph = curved ? icon::curve : random ? icon::random : icon::more;
    if (icon_button(glyph, parameter.varies ? "Make it random or a curve, or reset it" : "Reset it",
                    random || curved ? theme::accent : theme::faint)) {
        ImGui::OpenPopup("menu");
    }
    if (begin_popup("menu")) {
        if (parameter.varies && quantity != nullptr) {
            variation_menu_items(*quantity, parameter);
            ImGui::Separator();
        }
        if (ImGui::MenuItem(parameter.optional() ? "Unset" : "Reset", nullptr, false,
                            value != parameter.default_value)) {
            value = parameter.default_value;
        }
        ImGui::EndPopup();
    }
}

} // namespace

float ParameterForm::begin_row(std::string_view label, std::string_view tip) {
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(label, theme::label);
    tooltip(tip);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + label_width());
    return ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() -
           ImGui::GetStyle().ItemInnerSpacing.x;
}

void ParameterForm::edit(std::span<const Parameter> parameters, std::span<Value> values) {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Value before = values[i];
        row(parameters[i], values[i]);
        if (values[i] != before) {
            describe_edit("change " + lower_case(title_of(parameters[i].name)));
        }
    }
}

void ParameterForm::row(const Parameter& parameter, Value& value) {
    const Scope scope{parameter.name};
    const std::string unit = parameter.unit.empty() ? "" : fmt::format(" ({})", parameter.unit);
    const float width = begin_row(title_of(parameter.name), parameter.description + unit);
    const ImVec2 corner = ImGui::GetCursorPos();
    field(parameter, value, width);

    const ImVec2 below = ImGui::GetCursorPos();
    ImGui::SetCursorPos({corner.x + width + ImGui::GetStyle().ItemInnerSpacing.x, corner.y});
    row_menu(parameter, value);
    ImGui::SetCursorPos({below.x, std::max(below.y, ImGui::GetCursorPosY())});

    if (auto* quantity = std::get_if<Quantity>(&value);
        quantity != nullptr && quantity->has_curve()) {
        curve_editor(quantity->curve, parameter);
    }
}

void ParameterForm::field(const Parameter& parameter, Value& value, float width) {
    ImGui::SetNextItemWidth(width);
    if (parameter.type == ValueType::Asset) {
        asset_field(value, width);
    } else if (parameter.type == ValueType::Choice) {
        choice_field(parameter, std::get<std::string>(value));
    } else if (auto* words = std::get_if<std::string>(&value)) {
        text_box("##text", *words);
    } else if (auto* flag = std::get_if<bool>(&value)) {
        ImGui::Checkbox("##flag", flag);
    } else if (auto* quantity = std::get_if<Quantity>(&value)) {
        // A parameter that is a curve by nature has no use for a multiplier of 1.
        if (quantity->is_plain_curve() && std::get<Quantity>(parameter.default_value).has_curve()) {
            text("From birth to death", theme::faint);
        } else {
            draw_fields(*quantity, parameter, width);
        }
    } else if (ImGui::Button(parameter.when_unset.c_str(), {width, 0})) {
        value =
            Quantity::constant(std::round(std::sqrt(parameter.slider.min * parameter.slider.max)));
    }
}

void ParameterForm::asset_field(Value& value, float width) {
    const auto* current = std::get_if<std::string>(&value);
    std::string name = current != nullptr ? *current : "";
    ImGui::SetNextItemWidth(width - ImGui::GetFrameHeight());
    text_box("##path", name, "None");

    ImGui::SameLine(0, 0);
    bool browse = false;
    if (ImGui::BeginCombo("##assets", nullptr,
                          ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) {
        for (const std::string& builtin : builtin_texture_names()) {
            name = ImGui::Selectable(builtin.c_str(), builtin == name) ? builtin : name;
        }
        ImGui::Separator();
        browse = ImGui::Selectable("From a file…");
        name = ImGui::Selectable("None") ? "" : name;
        close_on_escape();
        ImGui::EndCombo();
    }
    if (browse) {
        dialog_.open({.title = "Choose a texture",
                      .extensions = {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".hdr"},
                      .folder = folder_});
    }
    if (const auto path = dialog_.draw()) {
        std::error_code error;
        const auto relative = std::filesystem::proximate(*path, folder_, error);
        name = (error ? *path : relative).generic_string();
    }
    value = name.empty() ? Value{} : Value{name};
}

} // namespace mote::editor
