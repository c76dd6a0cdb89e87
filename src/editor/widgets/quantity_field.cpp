#include "editor/widgets/quantity_field.hpp"

#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"
#include "effect/io/json/values.hpp"

#include <glm/common.hpp>

#include <array>
#include <utility>

namespace mote::editor {
namespace {

/// Dragging one end of a range past the other pushes the other end along. That end returns if the
/// drag comes back.
void keep_in_order(Quantity& range, const Quantity& before, bool moved_min, bool editing) {
    static Quantity at_start;
    static ImGuiID edited = 0;
    const ImGuiID id = ImGui::GetID(moved_min ? "min" : "max");
    if (std::exchange(edited, editing ? id : 0) != id || ImGui::IsItemActivated()) {
        at_start = before;
    }
    if (moved_min) {
        range.max_or_deviation = glm::max(at_start.max_or_deviation, range.base);
    } else {
        range.base = glm::min(at_start.base, range.max_or_deviation);
    }
}

} // namespace

Quantity with_distribution(Quantity quantity, Distribution distribution,
                           const Parameter& parameter) {
    const auto tidy = [&](const glm::dvec4& numbers, const Range& range) {
        const double precision = parameter.type == ValueType::Integer ? 1 : 1e6;
        return glm::clamp(glm::round(numbers * precision) / precision, range.min, range.max);
    };
    if (quantity.is_expression()) {
        const auto* defaults = std::get_if<Quantity>(&parameter.default_value);
        quantity.distribution = Distribution::Constant;
        quantity.base = defaults != nullptr ? defaults->base : glm::dvec4{1};
        quantity.expression.clear();
    }
    if (quantity.has_keyframes()) {
        quantity.distribution = Distribution::Constant;
        quantity.keyframes.clear();
    }
    const bool uniform = quantity.distribution == Distribution::Uniform;
    const glm::dvec4 centre =
        uniform ? (quantity.base + quantity.max_or_deviation) / 2.0 : quantity.base;
    glm::dvec4 half_range = glm::abs(centre) / 4.0;
    if (quantity.distribution != Distribution::Constant) {
        half_range = uniform ? quantity.max_or_deviation - centre : 2.0 * quantity.max_or_deviation;
    }

    quantity.distribution = distribution;
    quantity.base =
        tidy(distribution == Distribution::Uniform ? centre - half_range : centre, parameter.range);
    switch (distribution) {
    case Distribution::Expression:
        quantity.expression = json::write_value(Quantity::constant(quantity.base), parameter);
        quantity.base = quantity.max_or_deviation = glm::dvec4{0};
        break;
    case Distribution::Keyframes: quantity.set_keyframes({{0, quantity.base}}); break;
    case Distribution::Constant: quantity.max_or_deviation = glm::dvec4{0}; break;
    case Distribution::Uniform:
        quantity.max_or_deviation = tidy(centre + half_range, parameter.range);
        break;
    case Distribution::Normal:
        quantity.max_or_deviation = tidy(half_range / 2.0, parameter.deviation_range());
        break;
    }
    return quantity;
}

bool draw_fields(Quantity& quantity, const Parameter& parameter, float width) {
    NumberRules rules = NumberRules::of(parameter);
    if (quantity.distribution == Distribution::Constant || quantity.has_keyframes()) {
        return numbers_field(quantity.base, parameter, rules, width);
    }

    const bool uniform = quantity.distribution == Distribution::Uniform;
    const bool one_line = parameter.components() == 1;
    const float separator_width = em(1.4F);
    const float each = one_line ? (width - separator_width) / 2 : width;
    const Quantity before = quantity;
    const auto field = [&](glm::dvec4& numbers, bool first, const char* tip) {
        const Scope scope{first ? 0 : 1};
        const bool changed = numbers_field(numbers, parameter, rules, each);
        if (uniform && (changed || ImGui::IsItemActive())) {
            keep_in_order(quantity, before, first, ImGui::IsItemActive());
        }
        tooltip(tip);
    };

    const float left = ImGui::GetCursorPosX();
    field(quantity.base, true, uniform ? "The minimum" : "The mean");
    const char* word = uniform ? "to" : "±";
    const float word_width = ImGui::CalcTextSize(word).x;
    const float second_left = one_line ? left + each + separator_width : left;
    if (one_line) {
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(second_left - (separator_width + word_width) / 2);
    ImGui::AlignTextToFramePadding();
    text(word, theme::faint);
    ImGui::SameLine();
    ImGui::SetCursorPosX(second_left);
    rules.range = uniform ? parameter.range : parameter.deviation_range();
    field(quantity.max_or_deviation, false, uniform ? "The maximum" : "The standard deviation");
    return quantity != before;
}

void distribution_menu_items(Quantity& quantity, const Parameter& parameter) {
    constexpr std::array names{"Constant", "Random in a range", "Random about a mean",
                               "Expression"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto distribution = static_cast<Distribution>(i);
        const bool current = distribution == quantity.distribution;
        if (menu_item(names.at(i), current) && !current) {
            quantity = with_distribution(quantity, distribution, parameter);
        }
    }
}

void curve_menu_items(Quantity& quantity, const Parameter& parameter) {
    const bool color = parameter.type == ValueType::Color;
    if (menu_item(color ? "Multiply by a gradient" : "Multiply by a curve", quantity.has_curve())) {
        const Curve flat{.keys = {{0, glm::dvec4{1}}, {1, glm::dvec4{1}}}, .scalar = !color};
        quantity.curve = quantity.has_curve() ? Curve{} : flat;
        quantity.over = CurveInput::Default;
    }
    for (const auto& [input, label] :
         {std::pair{CurveInput::Schedule, "Over the effect's duration"},
          {CurveInput::Random, "At a random point"},
          {CurveInput::Palette, "At a random key, as a palette"}}) {
        if (menu_item(label, quantity.over == input, quantity.has_curve())) {
            quantity.over = quantity.over == input ? CurveInput::Default : input;
        }
    }
}

} // namespace mote::editor
