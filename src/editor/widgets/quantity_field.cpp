#include "editor/widgets/quantity_field.hpp"

#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"
#include "effect/json/values.hpp"

#include <glm/common.hpp>

#include <array>
#include <utility>

namespace mote::editor {
namespace {

/// Moving one end of a range past the other pushes that one along.  It springs back within the same
/// drag.
void keep_in_order(Quantity& range, const Quantity& before, bool moved_least, bool editing) {
    static Quantity at_start;
    static ImGuiID edited = 0;
    const ImGuiID id = ImGui::GetID(moved_least ? "least" : "most");
    if (std::exchange(edited, editing ? id : 0) != id || ImGui::IsItemActivated()) {
        at_start = before;
    }
    if (moved_least) {
        range.second = glm::max(at_start.second, range.first);
    } else {
        range.first = glm::min(at_start.first, range.second);
    }
}

} // namespace

Quantity with_distribution(Quantity quantity, Distribution distribution,
                           const Parameter& parameter) {
    const auto tidy = [&](const glm::dvec4& numbers, const Range& range) {
        const double grain = parameter.type == ValueType::Integer ? 1 : 1e6;
        return glm::clamp(glm::round(numbers * grain) / grain, range.min, range.max);
    };
    if (quantity.is_expression()) {
        const auto* usual = std::get_if<Quantity>(&parameter.default_value);
        quantity.distribution = Distribution::Constant;
        quantity.first = usual != nullptr ? usual->first : glm::dvec4{1};
        quantity.expression.clear();
    }
    const bool uniform = quantity.distribution == Distribution::Uniform;
    const glm::dvec4 centre = uniform ? (quantity.first + quantity.second) / 2.0 : quantity.first;
    glm::dvec4 reach = glm::abs(centre) / 4.0;
    if (quantity.distribution != Distribution::Constant) {
        reach = uniform ? quantity.second - centre : 2.0 * quantity.second;
    }

    quantity.distribution = distribution;
    quantity.first =
        tidy(distribution == Distribution::Uniform ? centre - reach : centre, parameter.range);
    switch (distribution) {
    case Distribution::Expression:
        quantity.expression = json::write_value(Quantity::constant(quantity.first), parameter);
        quantity.first = quantity.second = glm::dvec4{0};
        break;
    case Distribution::Constant: quantity.second = glm::dvec4{0}; break;
    case Distribution::Uniform: quantity.second = tidy(centre + reach, parameter.range); break;
    case Distribution::Normal:
        quantity.second = tidy(reach / 2.0, parameter.deviation_range());
        break;
    }
    return quantity;
}

bool draw_fields(Quantity& quantity, const Parameter& parameter, float width) {
    NumberRules rules = NumberRules::of(parameter);
    if (quantity.distribution == Distribution::Constant) {
        return numbers_field(quantity.first, parameter, rules, width);
    }

    const bool uniform = quantity.distribution == Distribution::Uniform;
    const bool one_line = parameter.components() == 1;
    const float joint = em(1.4F);
    const float each = one_line ? (width - joint) / 2 : width;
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
    field(quantity.first, true, uniform ? "The least" : "The mean");
    const char* word = uniform ? "to" : "±";
    const float word_width = ImGui::CalcTextSize(word).x;
    const float second_left = one_line ? left + each + joint : left;
    if (one_line) {
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(second_left - (joint + word_width) / 2);
    ImGui::AlignTextToFramePadding();
    text(word, theme::faint);
    ImGui::SameLine();
    ImGui::SetCursorPosX(second_left);
    rules.range = uniform ? parameter.range : parameter.deviation_range();
    field(quantity.second, false, uniform ? "The most" : "The standard deviation");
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
    if (menu_item(color ? "Times a gradient" : "Times a curve", quantity.has_curve())) {
        const Curve flat{.keys = {{0, glm::dvec4{1}}, {1, glm::dvec4{1}}}, .scalar = !color};
        quantity.curve = quantity.has_curve() ? Curve{} : flat;
        quantity.over_schedule = false;
    }
    quantity.over_schedule ^=
        menu_item("Over the effect's duration", quantity.over_schedule, quantity.has_curve());
}

} // namespace mote::editor
