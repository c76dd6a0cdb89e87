#pragma once

#include "effect/model/limits.hpp"
#include "effect/model/settings.hpp"

#include <algorithm>

// Helpers for the files that declare Settings. An enum needs a `names_of` in its own namespace.
namespace mote {

inline Value to_value(bool flag) {
    return flag;
}
inline Value to_value(const std::string& text) {
    return text;
}
inline Value to_value(double number) {
    return Quantity::constant(number);
}
inline Value to_value(std::uint32_t number) {
    return Quantity::constant(number);
}
inline Value to_value(const glm::dvec4& color) {
    return Quantity::constant(color);
}
inline Value to_value(const glm::dvec3& vector) {
    return Quantity::constant(glm::dvec4{vector, vector.x});
}
inline Value to_value(const glm::dvec2& pair) {
    return Quantity::constant(glm::dvec4{pair, pair.x, pair.x});
}
template <class Enum>
requires std::is_enum_v<Enum> Value to_value(Enum option) {
    return names_of(option).at(static_cast<std::size_t>(option));
}
template <class T>
Value to_value(const std::optional<T>& maybe) {
    return maybe ? to_value(*maybe) : Value{};
}

template <class T>
void from_value(const Value& value, T& member) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
        member = std::get<T>(value);
    } else if constexpr (std::is_enum_v<T>) {
        const auto names = names_of(member);
        member =
            static_cast<T>(std::ranges::find(names, std::get<std::string>(value)) - names.begin());
    } else if constexpr (std::is_arithmetic_v<T>) {
        member = static_cast<T>(std::get<Quantity>(value).base.x);
    } else {
        member = T{std::get<Quantity>(value).base};
    }
}
template <class T>
void from_value(const Value& value, std::optional<T>& member) {
    if (std::holds_alternative<Unset>(value)) {
        member.reset();
    } else {
        from_value(value, member.emplace());
    }
}

inline constexpr Range anywhere{-limits::distance, limits::distance};

inline Parameter position_parameter(std::string name, std::string description) {
    return {.name = std::move(name),
            .type = ValueType::Vector3,
            .range = anywhere,
            .slider = {-10, 10},
            .unit = "m",
            .description = std::move(description)};
}

inline Parameter seconds_parameter(std::string name, std::string description) {
    return {.name = std::move(name),
            .range = {0, limits::event_time},
            .slider = {0, 5},
            .unit = "s",
            .description = std::move(description)};
}

inline Parameter rotation_parameter(std::string name, std::string description) {
    return {.name = std::move(name),
            .type = ValueType::Vector3,
            .range = {-36000, 36000},
            .slider = {-180, 180},
            .unit = "°",
            .description = std::move(description)};
}

/// Returns a parameter that has an effect, and is saved, only while another is set or is one of
/// `options`.
inline Parameter depending_on(std::string other, Parameter parameter,
                              std::vector<std::string> options = {}) {
    parameter.depends_on = std::move(other);
    parameter.depends_on_options = std::move(options);
    parameter.on_demand = true;
    return parameter;
}

/// The default comes from the struct, so that it is stated once.
template <auto Member, class Owner>
void declare(Settings<Owner>& settings, Parameter parameter) {
    settings.members.push_back(
        {[](const Owner& owner) { return to_value(owner.*Member); },
         [](Owner& owner, const Value& value) { from_value(value, owner.*Member); }});
    parameter.default_value = settings.members.back().get(Owner{});
    settings.parameters.push_back(std::move(parameter));
}

} // namespace mote
