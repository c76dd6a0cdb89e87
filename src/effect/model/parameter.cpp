#include "effect/model/parameter.hpp"

#include "core/names.hpp"

#include <algorithm>

namespace mote {
namespace {

bool is_set(const std::string& name, std::span<const Parameter> all,
            std::span<const Value> values) {
    const auto found = std::ranges::find(all, name, &Parameter::name);
    return found != all.end() &&
           values[static_cast<std::size_t>(found - all.begin())] != found->default_value;
}

} // namespace

double Range::clamp(double value) const {
    return std::clamp(value, min, max);
}

std::string Parameter::display_name() const {
    return label.empty() ? title_of(name) : label;
}

int Parameter::components() const {
    switch (type) {
    case ValueType::Number:
    case ValueType::Integer: return 1;
    case ValueType::Vector2: return 2;
    case ValueType::Vector3: return 3;
    case ValueType::Color: return 4;
    default: return 0;
    }
}

Range Parameter::key_range() const {
    return {std::min(range.min, 0.0), std::max(range.max, 1.0)};
}

glm::dvec4 Parameter::padded(glm::dvec4 numbers) const {
    for (int i = std::max(components(), 1); i < glm::dvec4::length(); ++i) {
        numbers[i] = numbers.x;
    }
    return numbers;
}

bool Parameter::is_relevant(std::span<const Parameter> all, std::span<const Value> values) const {
    const auto other = std::ranges::find(all, depends_on, &Parameter::name);
    if (other == all.end() || std::ranges::any_of(or_depends_on, [&](const std::string& one) {
            return is_set(one, all, values);
        })) {
        return true;
    }
    const Value& value = values[static_cast<std::size_t>(other - all.begin())];
    return depends_on_options.empty()
               ? value != other->default_value
               : std::ranges::any_of(depends_on_options,
                                     [&](const std::string& one) { return value == Value{one}; });
}

bool Parameter::is_shown(std::span<const Parameter> all, std::span<const Value> values) const {
    return is_relevant(all, values) || (on_demand && is_set(name, all, values));
}

} // namespace mote
