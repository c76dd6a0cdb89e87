#include "effect/io/json/values.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

namespace mote::json {
namespace {

NamedParameter read_named_parameter(const Node& node) {
    NamedParameter parameter;
    std::optional<Node> value = node;
    if (node.is_object()) {
        node.allow_only(std::vector<std::string>{"value", "min", "max", "description"});
        value = node.require("value", "Give it a number, a vector or a colour");
        if (const auto min = node.find("min")) {
            parameter.min = min->number({-limits::named_value, limits::named_value});
        }
        if (const auto max = node.find("max")) {
            parameter.max =
                max->number({parameter.min.value_or(-limits::named_value), limits::named_value});
        }
        if (const auto description = node.find("description")) {
            parameter.description = description->text().value_or("");
        }
    }
    if (value) {
        parameter.type = type_of_named_value(*value);
        parameter.value = std::get<Quantity>(read_value(*value, parameter.declaration(""))).base;
    }
    return parameter;
}

} // namespace

ValueType type_of_named_value(const Node& value) {
    return value.is_text() || (value.is_list() && value.size() == 4) ? ValueType::Color
           : value.is_list()                                         ? ValueType::Vector3
                                                                     : ValueType::Number;
}

NamedParameters read_named_parameters(const Node& object) {
    NamedParameters parameters;
    const std::vector<std::string> names = object.keys();
    if (names.size() > limits::named_parameters) {
        object.reject(fmt::format("there are {} parameters", names.size()),
                      fmt::format("Keep to {}", limits::named_parameters));
        return {};
    }
    for (const std::string& name : names) {
        const Node node = *object.find(name);
        if (const Result<> usable = check_parameter_name(name); !usable) {
            node.reject(usable.error());
        } else {
            parameters[name] = read_named_parameter(node);
        }
    }
    return parameters;
}

std::string write_named_parameter(const NamedParameter& parameter) {
    std::string value = write_value(Quantity::constant(parameter.value), parameter.declaration(""));
    std::string others;
    for (const auto& [key, limit] : {std::pair{"min", parameter.min}, {"max", parameter.max}}) {
        others += limit ? fmt::format(", \"{}\": {}", key, *limit + 0.0) : "";
    }
    others +=
        parameter.description.empty() ? "" : ", \"description\": " + quote(parameter.description);
    return others.empty() ? value : fmt::format("{{\"value\": {}{}}}", value, others);
}

} // namespace mote::json
