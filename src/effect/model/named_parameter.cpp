#include "effect/model/named_parameter.hpp"

#include "core/names.hpp"
#include "effect/expression/language.hpp"
#include "effect/io/json/values.hpp"
#include "effect/model/limits.hpp"

#include <algorithm>

namespace mote {

Parameter NamedParameter::declaration(const std::string& name) const {
    const bool color = type == ValueType::Color;
    const Range range{min.value_or(color ? 0 : -limits::named_value),
                      max.value_or(limits::named_value)};
    return {.name = name,
            .type = type,
            .default_value = Quantity::constant(value),
            .range = range,
            .slider = min && max && *min < *max ? range : Range{0, 4},
            .description = description};
}

Range NamedParameter::expected() const {
    return {min.value_or(std::min({value.x, value.y, value.z, value.w})),
            max.value_or(std::max({value.x, value.y, value.z, value.w}))};
}

Result<> check_parameter_name(std::string_view name) {
    if (!is_snake_case(name)) {
        return fail({.cause = json::quote(name) + " is not a name that an expression can use",
                     .hint = "Use small letters, digits and _, beginning with a letter"});
    }
    if (expression::is_reserved(name)) {
        return fail({.cause = json::quote(name) + " already has a meaning in expressions",
                     .hint = "Choose another name"});
    }
    return {};
}

namespace {

Result<> set_parameter(NamedParameters& parameters, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    const std::string name{assignment.substr(0, equals)};
    const std::string location = "--set " + name;
    const auto found = parameters.find(name);
    if (found == parameters.end()) {
        std::vector<std::string> names;
        for (const auto& [known, unused] : parameters) {
            names.push_back(known);
        }
        return fail({.location = location,
                     .cause = "the effect has no parameter " + json::quote(name),
                     .hint = names.empty() ? R"(Declare it under "parameters")"
                                           : suggest_name(name, names)});
    }

    std::string text{assignment.substr(std::min(equals, assignment.size() - 1) + 1)};
    if (text.find(',') != std::string::npos && !text.starts_with('[')) {
        text = '[' + text + ']';
    } else if (text.starts_with('#')) {
        text = json::quote(text);
    }
    const auto document = json::parse(text);
    if (!document) {
        return fail({.location = location,
                     .cause = json::quote(text) + " is not a value",
                     .hint = "Write a number such as 0.5, or numbers such as 1,0.5,0"});
    }
    Diagnostics errors;
    const Value value =
        json::read_value({**document, location, errors}, found->second.declaration(name));
    if (!errors.empty()) {
        return fail(std::move(errors));
    }
    found->second.value = std::get<Quantity>(value).base;
    return {};
}

} // namespace

Result<> set_parameters(NamedParameters& parameters, std::span<const std::string> assignments) {
    Result<> set;
    for (const std::string& assignment : assignments) {
        set = set.and_then([&] { return set_parameter(parameters, assignment); });
    }
    return set;
}

} // namespace mote
