#include "effect/module_header.hpp"

#include "core/names.hpp"
#include "effect/attributes.hpp"
#include "effect/json/values.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace mote {
namespace {

using json::Node;
using Names = std::vector<std::string>;

// Each in the order of its enum.
constexpr std::array stage_names{
    "spawn",  "placement",  "shape",    "initial", "inherit",    "sense", "force",      "flow",
    "motion", "constraint", "collider", "turn",    "extinction", "event", "appearance", "renderer"};
constexpr std::array type_names{"number", "integer", "vector2", "vector3", "color",  "boolean",
                                "choice", "trigger", "asset",   "path",    "emitter"};
constexpr std::array use_names{"texture", "mask",  "heights",  "surface", "solid",
                               "tree",    "field", "vertices", "net",     "pieces"};
constexpr std::array drawing_names{"quads",  "strips", "strands", "trees",
                                   "meshes", "volume", "light",   "liquid"};
constexpr std::array per_names{"second",  "step",  "schedule", "metre",
                               "trigger", "birth", "death",    "collision"};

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
    if (node && !is_snake_case(name)) {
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

Names read_attributes(const Node& owner, Stage stage) {
    Names known;
    for (const Attribute& attribute : attributes()) {
        known.emplace_back(attribute.name);
    }
    if (stage == Stage::Spawn) {
        known.emplace_back(remainder_attribute);
    }
    Names names;
    for (const Node& item : read_items(owner.find("attributes"))) {
        names.push_back(known[item.choice(known).value_or(0)]);
    }
    return names;
}

/// What every module of a stage needs stored.
Names attributes_of(Stage stage) {
    switch (stage) {
    case Stage::Sense: return {"steering", "effort"};
    case Stage::Flow: return {"carried"};
    case Stage::Collider: return {"resting"};
    default: return {};
    }
}

Occasion occasion_of(Stage stage) {
    return stage == Stage::Initial   ? Occasion::Birth
           : stage <= Stage::Inherit ? Occasion::Emitting
                                     : Occasion::Life;
}

Parameter read_parameter(const Node& node, Stage stage) {
    node.allow_only(Names{"name", "type", "default", "unset", "range", "slider", "unit",
                          "description", "options", "use", "varies", "redrawn", "over_speed",
                          "depends_on", "attributes"});
    Parameter parameter{.name = read_identifier(required(node, "name")),
                        .type = read_enum<ValueType>(required(node, "type"), type_names),
                        .unit = read_text(node.find("unit")),
                        .description = read_text(required(node, "description")),
                        .when_unset = read_text(node.find("unset")),
                        .options = read_identifiers(node.find("options")),
                        .use = read_enum<AssetUse>(node.find("use"), use_names),
                        .redrawn = read_flag(node.find("redrawn"), false),
                        .occasion = occasion_of(stage),
                        .over_speed = read_flag(node.find("over_speed"), false),
                        .depends_on = read_text(node.find("depends_on")),
                        .attributes = read_attributes(node, stage)};
    if (parameter.components() > 0) {
        parameter.range = read_range(required(node, "range"), {-1e12, 1e12});
        parameter.slider = read_range(node.find("slider"), parameter.range);
        parameter.varies = read_flag(node.find("varies"), true);
    }
    const bool can_be_unset = parameter.components() > 0 || parameter.type >= ValueType::Asset;
    if (parameter.type == ValueType::Choice && parameter.options.empty()) {
        node.reject("a choice has no options", R"(List them in "options")");
    } else if (parameter.when_unset.empty() || !can_be_unset) {
        if (const auto usual = required(node, "default")) {
            parameter.default_value = json::read_value(*usual, parameter);
        }
    }
    return parameter;
}

std::vector<Parameter> read_parameters(const Node& header, Stage stage) {
    std::vector<Parameter> parameters;
    for (const Node& node : read_items(header.find("parameters"))) {
        if (node.expect_object()) {
            parameters.push_back(read_parameter(node, stage));
        }
    }
    return parameters;
}

/// Those that the header lists, after the one that its stage implies.
Names read_groups(const Node& header, Stage stage) {
    Names known;
    for (const Group& group : module_groups()) {
        known.push_back(group.id);
    }
    Names names;
    for (const Node& item : read_items(header.find("groups"))) {
        names.push_back(known[item.choice(known).value_or(0)]);
    }
    if (stage >= Stage::Force && stage <= Stage::Motion) {
        names.emplace_back("volume");
    } else if (stage == Stage::Collider) {
        names.emplace_back("collision");
    } else if (stage == Stage::Renderer) {
        names.emplace_back("order");
    }
    return names;
}

void check_names(const Node& header, const ModuleType& type) {
    std::set<std::string> taken{
        "type", "id", "random",
        // The words of GLSL that one might think of.
        "active", "bool", "buffer", "case", "class", "common", "const", "default", "discard",
        "double", "enum", "external", "false", "filter", "fixed", "flat", "float", "for", "half",
        "in", "input", "int", "layout", "long", "out", "output", "patch", "precise", "precision",
        "sample", "shared", "short", "smooth", "static", "switch", "true", "uniform", "varying"};
    for (const Parameter& parameter : type.parameters) {
        if (!parameter.name.empty() && !taken.insert(parameter.name).second) {
            header.reject("the parameter name " + json::quote(parameter.name) +
                              " is already in use, here or in GLSL",
                          "Choose another");
        }
    }
}

BirthRule read_birth_rule(const Node& node, const ModuleType& type) {
    node.allow_only(Names{"amount", "per", "repeats", "interval"});
    Names numbers;
    for (const Parameter& parameter : type.parameters) {
        if (parameter.components() == 1 && !parameter.optional()) {
            numbers.push_back(parameter.name);
        }
    }
    const auto number = [&](const std::optional<Node>& name) {
        const auto index = name ? name->choice(numbers) : std::nullopt;
        return index ? numbers[*index] : "";
    };
    const auto repeats = node.find("repeats");
    return {number(required(node, "amount")),
            read_enum<BirthRule::Per>(required(node, "per"), per_names), number(repeats),
            repeats ? number(required(node, "interval")) : ""};
}

SightRule read_sight_rule(const Node& node) {
    node.allow_only(Names{"within", "times", "itself"});
    const auto times = node.find("times");
    return {read_text(node.find("within")), times ? times->number({1, 4}).value_or(1) : 1,
            read_flag(node.find("itself"), true)};
}

/// A role that the header does not give away goes to the parameter of its name, if there is one.
Outline read_outline(const Node& node, std::span<const Parameter> parameters) {
    Names figures{figure_names.begin(), figure_names.end()};
    Names numbers;
    for (const Parameter& parameter : parameters) {
        if (parameter.components() > 0 || parameter.type == ValueType::Choice) {
            (parameter.components() > 0 ? numbers : figures).push_back(parameter.name);
        }
    }
    Names keys{role_names.begin(), role_names.end()};
    const auto figure = node.is_object() ? required(node, "figure") : node;
    Outline outline{figures[figure ? figure->choice(figures).value_or(0) : 0]};
    for (std::size_t role = 0; role < keys.size(); ++role) {
        const auto given = node.is_object() ? node.find(keys[role]) : std::nullopt;
        const auto index = given ? given->choice(numbers) : std::nullopt;
        if (const std::string& name = index ? numbers[*index] : keys[role];
            std::ranges::count(numbers, name) > 0) {
            outline.parameters[static_cast<Role>(role)] = name;
        }
    }
    if (node.is_object()) {
        keys.emplace_back("figure");
        node.allow_only(keys);
    }
    return outline;
}

ModuleType read_module_header(const Node& header) {
    header.allow_only(Names{"id", "stage", "description", "attributes", "births", "sees", "draws",
                            "defaults", "outline", "tints", "groups", "parameters"});
    ModuleType type{.id = read_identifier(required(header, "id")),
                    .stage = read_enum<Stage>(required(header, "stage"), stage_names),
                    .description = read_text(required(header, "description")),
                    .drawing = read_enum<Drawing>(header.find("draws"), drawing_names),
                    .tints = read_flag(header.find("tints"), false)};
    type.attributes = read_attributes(header, type.stage);
    type.parameters = read_parameters(header, type.stage);
    const auto defaults = header.find("defaults");
    for (const std::string& id : read_groups(header, type.stage)) {
        const Group& group = *std::ranges::find(module_groups(), id, &Group::id);
        if (group.outline) {
            type.outlines.push_back(*group.outline);
        }
        for (Parameter parameter : group.parameters) {
            parameter.occasion = occasion_of(type.stage);
            if (const auto own = defaults ? defaults->find(parameter.name) : std::nullopt) {
                parameter.default_value = json::read_value(*own, parameter);
            }
            type.parameters.push_back(std::move(parameter));
        }
    }
    if (const auto outline = header.find("outline")) {
        type.outlines.insert(type.outlines.begin(), read_outline(*outline, type.parameters));
    }
    if (const auto sight = header.find("sees"); sight && sight->expect_object()) {
        type.sight = read_sight_rule(*sight);
    }
    check_names(header, type);
    std::ranges::copy(attributes_of(type.stage), std::back_inserter(type.attributes));
    if (type.stage == Stage::Spawn) {
        if (const auto births = required(header, "births"); births && births->expect_object()) {
            type.births = read_birth_rule(*births, type);
        }
    }
    return type;
}

Group read_group_header(const Node& header) {
    header.allow_only(Names{"id", "description", "outline", "parameters"});
    Group group{.id = read_identifier(required(header, "id")),
                .description = read_text(required(header, "description")),
                .parameters = read_parameters(header, Stage::Force)};
    for (Parameter& parameter : group.parameters) {
        parameter.group = group.id;
    }
    if (const auto outline = header.find("outline")) {
        group.outline = read_outline(*outline, group.parameters);
    }
    return group;
}

template <class Declared>
Result<Declared> parse_header(std::string_view source, Declared (*read)(const Node&)) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    source.remove_prefix(source.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const std::size_t end = source.find("*/", 2);
    if (!source.starts_with("/*") || end == std::string_view::npos) {
        return fail({.place = "line 1, column 1",
                     .cause = "the module has no header",
                     .remedy = "Open the file with its declaration: /* {...} */"});
    }
    return json::parse(source.substr(2, end - 2))
        .and_then([&](const json::Document& document) -> Result<Declared> {
            Diagnostics faults;
            const Node header{*document, "", faults};
            Declared declared = header.expect_object() ? read(header) : Declared{};
            declared.source = source;
            return faults.empty() ? Result<Declared>{std::move(declared)} : fail(std::move(faults));
        });
}

} // namespace

std::string_view name_of(Stage stage) {
    return stage_names.at(static_cast<std::size_t>(stage));
}

Result<ModuleType> parse_module_type(std::string_view source) {
    return parse_header(source, read_module_header);
}

Result<Group> parse_group(std::string_view source) {
    return parse_header(source, read_group_header);
}

} // namespace mote
