#include "effect/io/link_reader.hpp"

#include "core/names.hpp"
#include "effect/io/json/values.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

std::string text_at(const json::Node& object, std::string_view key, std::string hint) {
    const auto node = object.require(key, std::move(hint));
    return node ? node->text().value_or("") : "";
}

LinkParameter read_link_parameter(const json::Node& node) {
    if (node.is_object()) {
        node.allow_only(std::vector<std::string>{"parameter"});
        return {.bound_to = text_at(node, "parameter", "Name one of this effect's parameters")};
    }
    NamedParameter constant{.type = json::type_of_named_value(node)};
    constant.value = std::get<Quantity>(json::read_value(node, constant.declaration(""))).base;
    return {constant};
}

Override read_override(const json::Node& node) {
    node.allow_only(std::vector<std::string>{"emitter", "module", "key", "value", "asset"});
    Override read{.emitter = text_at(node, "emitter", "Give the id of an emitter of the source"),
                  .key = lower_case(text_at(node, "key", "Name the key to override"))};
    if (const auto module = node.find("module")) {
        read.module = module->text().value_or("");
    }
    if (const auto asset = node.find("asset")) {
        read.value = asset->text().value_or("");
        read.is_asset = true;
        if (node.find("value")) {
            node.reject(R"(an override has both "value" and "asset")", "Remove one");
        }
    } else if (const auto value = node.require("value", R"(Give a "value", or an "asset")")) {
        read.value = value->to_json();
    }
    return read;
}

} // namespace

Link read_link(const json::Node& node) {
    Link link{.file = text_at(node, "file", "Name the effect's file, relative to this one")};
    if (const auto given = node.find("parameters"); given && given->expect_object()) {
        if (given->size() > limits::named_parameters) {
            given->reject(fmt::format("there are {} parameters", given->size()),
                          fmt::format("Keep to {}", limits::named_parameters));
            return link;
        }
        for (const std::string& name : given->keys()) {
            link.parameters[name] = read_link_parameter(*given->find(name));
        }
    }
    if (const auto list = node.find("overrides")) {
        for (const json::Node& item : list->items(limits::overrides)) {
            if (item.expect_object()) {
                link.overrides.push_back(read_override(item));
            }
        }
    }
    return link;
}

} // namespace mote
