#include "editor/widgets/parameter_form.hpp"

#include "core/names.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/curve_editor.hpp"
#include "editor/widgets/path_field.hpp"
#include "editor/widgets/quantity_field.hpp"
#include "effect/expression/tree.hpp"
#include "import/file_assets.hpp"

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
    const char* glyph = random && quantity->is_expression() ? icon::expression
                        : curved                            ? icon::curve
                        : random                            ? icon::random
                                                            : icon::more;
    if (icon_button(glyph,
                    parameter.varies ? "Make it random, a curve or an expression, or reset it"
                                     : "Reset it",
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

/// What an optional value begins as.
Value first_value(const Parameter& parameter) {
    if (parameter.type == ValueType::Path) {
        return Path{{{-2, 0, 0}, {0, 2, 0}, {2, 0, 0}}};
    }
    const Range& usual = parameter.slider;
    return Quantity::constant(parameter.range.clamp(
        usual.min < 0 ? 0 : std::max(std::round(std::sqrt(usual.min * usual.max)), 1.0)));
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
        if (parameters[i].matters(parameters, values)) {
            edit_one(parameters[i], values[i]);
        }
    }
}

void ParameterForm::edit_one(const Parameter& parameter, Value& value) {
    const Value before = value;
    row(parameter, value);
    if (value != before) {
        describe_edit("change " + lower_case(title_of(parameter.name)));
    }
}

const char* ParameterForm::axis_of(const Parameter& parameter, const Quantity& quantity) const {
    if (parameter.name == "gradient_map") {
        return "From black to white";
    }
    if (!quantity.over_schedule && parameter.occasion == Occasion::Life) {
        return parameter.over_speed ? "From slow to fast" : "Over each particle's life";
    }
    return !quantity.over_schedule && in_child ? "Over the parent's life"
                                               : "Over the effect's duration";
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
        curve_editor(quantity->curve, parameter, axis_of(parameter, *quantity));
    }
}

void ParameterForm::field(const Parameter& parameter, Value& value, float width) {
    ImGui::SetNextItemWidth(width);
    if (parameter.type == ValueType::Asset) {
        asset_field(parameter, value, width);
    } else if (parameter.type == ValueType::Choice) {
        choice_field(parameter, std::get<std::string>(value));
    } else if (auto* words = std::get_if<std::string>(&value)) {
        text_box("##text", *words);
    } else if (auto* flag = std::get_if<bool>(&value)) {
        ImGui::Checkbox("##flag", flag);
    } else if (auto* quantity = std::get_if<Quantity>(&value)) {
        quantity_field(parameter, *quantity, width);
    } else if (auto* path = std::get_if<Path>(&value)) {
        path_field(*path, width);
    } else {
        if (ImGui::Button(parameter.when_unset.c_str(), {width, 0})) {
            value = first_value(parameter);
        }
        tooltip("Click to give it a value. " + parameter.description);
    }
}

void ParameterForm::quantity_field(const Parameter& parameter, Quantity& quantity, float width) {
    const auto* usual = std::get_if<Quantity>(&parameter.default_value);
    if (quantity.is_expression()) {
        state_.drafts.field("##expression", quantity.expression, width,
                            [&](const std::string& typed) {
                                return expression::parse(typed, parameter, effect_.parameters)
                                    .map([](const expression::Node& /*tree*/) {});
                            });
    } else if (quantity.is_plain_curve() && usual != nullptr && usual->has_curve()) {
        // A parameter that is a curve by nature has no use for a multiplier of 1.
        ImGui::NewLine();
    } else {
        draw_fields(quantity, parameter, width);
    }
}

std::optional<std::string> ParameterForm::pick_file(bool open, std::string title,
                                                    std::vector<std::string> extensions) {
    if (open) {
        state_.dialog.open(
            {.title = std::move(title), .extensions = std::move(extensions), .folder = folder_});
    }
    const auto path = state_.dialog.draw();
    if (!path) {
        return {};
    }
    std::error_code error;
    const auto relative = std::filesystem::proximate(*path, folder_, error);
    return (error ? *path : relative).generic_string();
}

void ParameterForm::asset_field(const Parameter& parameter, Value& value, float width) {
    const AssetChoices choices = choices_for(parameter.use);
    const auto* current = std::get_if<std::string>(&value);
    std::string name = current != nullptr ? *current : "";
    state_.drafts.field("##path", name, width - ImGui::GetFrameHeight(), {}, "None");

    ImGui::SameLine(0, 0);
    bool browse = false;
    if (ImGui::BeginCombo("##assets", nullptr,
                          ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) {
        for (const std::string& builtin : choices.builtins) {
            name = ImGui::Selectable(builtin.c_str(), builtin == name) ? builtin : name;
        }
        ImGui::Separator();
        browse = ImGui::Selectable("From a file…");
        name = parameter.optional() && ImGui::Selectable("None") ? "" : name;
        close_on_escape();
        ImGui::EndCombo();
    }
    name = pick_file(browse, fmt::format("Choose a {}", choices.kind), choices.extensions)
               .value_or(name);
    value = name.empty() ? parameter.default_value : Value{name};
}

} // namespace mote::editor
