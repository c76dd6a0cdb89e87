#include "effect/module_header.hpp"

#include "core/embedded.hpp"
#include "effect/json/values.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace mote {
namespace {

using json::Node;
using Names = std::vector<std::string>;

// Each in the order of its enum.
constexpr std::array stage_names{"spawn", "shape",    "initial",    "force",
                                 "flow",  "collider", "appearance", "renderer"};
constexpr std::array type_names{"number",  "integer", "vector2", "vector3", "color",
                                "boolean", "choice",  "text",    "asset"};
constexpr std::array per_names{"second", "schedule", "birth", "death", "collision"};

constexpr std::size_t most_entries = 16;

std::optional<Node> required(const Node& object, std::string_view key) {
    return object.require(key, "Add it to the header");
}

std::string read_text(const std::optional<Node>& node) {
    return node ? node->text().value_or("") : "";
}

bool read_flag(const std::optional<Node>& node, bool usual) {
    return node ? node->boolean().value_or(usual) : usual;
}

std::vector<Node> read_items(const std::optional<Node>& node) {
    return node ? node->items(most_entries) : std::vector<Node>{};
}

/// These names become GLSL identifiers.
std::string read_identifier(const std::optional<Node>& node) {
    std::string name = read_text(node);
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto fits = [&](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '_'; };
    if (node && (name.empty() || !is_letter(name.front()) || !std::ranges::all_of(name, fits))) {
        node->reject_type("a name in snake_case");
    }
    return name;
}

Names read_identifiers(const std::optional<Node>& node) {
    Names names;
    for (const Node& item : read_items(node)) {
        names.push_back(read_identifier(item));
    }
    return names;
}

template <class Enum>
Enum read_enum(const std::optional<Node>& node, std::span<const char* const> names) {
    return static_cast<Enum>(node ? node->choice(Names{names.begin(), names.end()}).value_or(0)
                                  : 0);
}

Range read_range(const std::optional<Node>& node, Range within) {
    const std::vector<Node> ends = read_items(node);
    if (ends.size() != 2) {
        if (node) {
            node->reject_type("[least, most]");
        }
        return within;
    }
    const double least = ends[0].number(within).value_or(within.min);
    return {least, ends[1].number({least, within.max}).value_or(within.max)};
}

Parameter read_parameter(const Node& node) {
    node.allow_only(Names{"name", "type", "default", "range", "slider", "unit", "description",
                          "options", "varies", "redrawn"});
    Parameter parameter{.name = read_identifier(required(node, "name")),
                        .type = read_enum<ValueType>(required(node, "type"), type_names),
                        .unit = read_text(node.find("unit")),
                        .description = read_text(required(node, "description")),
                        .options = read_identifiers(node.find("options")),
                        .redrawn = read_flag(node.find("redrawn"), false)};
    if (parameter.components() > 0) {
        parameter.range = read_range(required(node, "range"), {-1e12, 1e12});
        parameter.slider = read_range(node.find("slider"), parameter.range);
        parameter.varies = read_flag(node.find("varies"), true);
        parameter.default_value = Quantity::constant(parameter.range.min);
    }
    if (parameter.type == ValueType::Choice && parameter.options.empty()) {
        node.reject("a choice has no options", R"(List them in "options")");
    } else if (parameter.type != ValueType::Asset) {
        if (const auto usual = required(node, "default")) {
            parameter.default_value = json::read_value(*usual, parameter);
        }
    }
    return parameter;
}

BirthRule read_birth_rule(const Node& node, const ModuleType& type) {
    node.allow_only(Names{"amount", "per"});
    Names numbers;
    for (const Parameter& parameter : type.parameters) {
        if (parameter.components() == 1) {
            numbers.push_back(parameter.name);
        }
    }
    const auto amount = required(node, "amount");
    const auto index = amount ? amount->choice(numbers) : std::nullopt;
    return {index ? numbers[*index] : "",
            read_enum<BirthRule::Per>(required(node, "per"), per_names)};
}

ModuleType read_header(const Node& header) {
    header.allow_only(Names{"id", "stage", "description", "attributes", "births", "parameters"});
    ModuleType type{.id = read_identifier(required(header, "id")),
                    .stage = read_enum<Stage>(required(header, "stage"), stage_names),
                    .description = read_text(required(header, "description")),
                    .attributes = read_identifiers(header.find("attributes"))};
    for (const Node& node : read_items(header.find("parameters"))) {
        if (node.expect_object()) {
            type.parameters.push_back(read_parameter(node));
        }
    }
    if (type.stage == Stage::Spawn) {
        if (const auto births = required(header, "births"); births && births->expect_object()) {
            type.births = read_birth_rule(*births, type);
        }
    }
    return type;
}

std::vector<ModuleType> read_built_in_modules() {
    std::vector<ModuleType> types;
    for (const EmbeddedFile& file : embedded_shaders()) {
        if (file.path.starts_with("modules/")) {
            auto type = parse_module_type(file.bytes);
            if (!type) {
                throw std::logic_error(to_string(in_file(std::string{file.path}, type.error())));
            }
            types.push_back(std::move(*type));
        }
    }
    std::ranges::stable_sort(types, {}, &ModuleType::stage);
    return types;
}

} // namespace

std::string_view name_of(Stage stage) {
    return stage_names.at(static_cast<std::size_t>(stage));
}

Result<ModuleType> parse_module_type(std::string_view source) {
    const std::size_t end = source.find("*/", 2);
    if (!source.starts_with("/*") || end == std::string_view::npos) {
        return fail({.place = "line 1, column 1",
                     .cause = "the module has no header",
                     .remedy = "Open the file with its declaration: /* {...} */"});
    }
    return json::parse(source.substr(2, end - 2))
        .and_then([&](const json::Document& document) -> Result<ModuleType> {
            Diagnostics faults;
            const Node header{*document, "", faults};
            ModuleType type = header.expect_object() ? read_header(header) : ModuleType{};
            type.source = source;
            return faults.empty() ? Result<ModuleType>{std::move(type)} : fail(std::move(faults));
        });
}

std::span<const ModuleType> module_catalogue() {
    static const std::vector<ModuleType> catalogue = read_built_in_modules();
    return catalogue;
}

} // namespace mote
