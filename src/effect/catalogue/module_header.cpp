#include "effect/catalogue/module_header.hpp"

#include "effect/catalogue/header_fields.hpp"
#include "effect/catalogue/header_parameters.hpp"
#include "effect/io/json/values.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace mote {
namespace {

using namespace header_fields;

// Each list is in the order of its enum.
constexpr std::array stage_names{"spawn",      "placement", "shape",   "initial",    "inherit",
                                 "gas",        "sense",     "force",   "flow",       "motion",
                                 "constraint", "collider",  "turn",    "extinction", "event",
                                 "appearance", "material",  "renderer"};
constexpr std::array per_names{"second",  "step",  "schedule", "metre",
                               "trigger", "birth", "death",    "collision"};

/// Returns the attributes that every module of a stage needs.
Names attributes_of(Stage stage) {
    switch (stage) {
    case Stage::Sense: return {"steering", "effort"};
    case Stage::Flow: return {"carried"};
    case Stage::Collider: return {"resting"};
    default: return {};
    }
}

/// Returns the groups that the header lists, and the one that its stage implies.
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
        // GLSL keywords that are plausible as parameter names.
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

NeighbourRule read_neighbour_rule(const Node& node) {
    node.allow_only(Names{"within", "times", "itself"});
    const auto times = node.find("times");
    return {read_text(node.find("within")), times ? times->number({1, 4}).value_or(1) : 1,
            read_flag(node.find("itself"), true)};
}

/// Reads a reference to one of the module's parameters.
std::string read_parameter_name(const std::optional<Node>& node, const ModuleType& type) {
    const Names names = json::with_names({}, type.parameters);
    const auto index = node ? node->choice(names) : std::nullopt;
    return index ? names[*index] : "";
}

const TraitDeclaration& read_trait(const Node& node) {
    Names names;
    for (const TraitDeclaration& declaration : trait_declarations()) {
        names.emplace_back(declaration.name);
    }
    return trait_declarations()[node.choice(names).value_or(0)];
}

/// A shape that takes its springs from a mesh file omits the counts, because its table fixes them.
SpringMeshRule read_spring_mesh_rule(const Node& node, const ModuleType& type) {
    node.allow_only(Names{"points", "batches", "faces"});
    const auto count = [&](std::string_view key, std::uint32_t fallback) {
        const auto given = node.find(key);
        return given ? static_cast<std::uint32_t>(given->number({1, 64}).value_or(fallback))
                     : fallback;
    };
    return {read_parameter_name(required(node, "points"), type),
            count("batches", spring_mesh_batches), count("faces", spring_mesh_faces)};
}

/// Reads what the header tells the C++ about the module. The parameters must have been read.
void read_traits(const Node& header, ModuleType& type) {
    for (const Node& item : read_items(header.find("traits"))) {
        const TraitDeclaration& declaration = read_trait(item);
        type.traits.push_back(declaration.trait);
        for (const std::string_view key : declaration.required_keys) {
            if (std::ranges::count(type.parameters, key, &Parameter::name) == 0) {
                item.reject("this trait needs the parameter " + json::quote(key), "Declare it");
            }
        }
    }
    if (const auto shape = header.find("needs_shape")) {
        type.needs_shape = read_trait(*shape).trait;
    }
    for (const Node& key : read_items(header.find("fast_path"))) {
        type.fast_path_keys.push_back(read_parameter_name(key, type));
    }
    const auto rule = type.has(Trait::SpringMesh) ? required(header, "spring_mesh") : std::nullopt;
    if (rule && rule->expect_object()) {
        type.spring_mesh = read_spring_mesh_rule(*rule, type);
    }
}

/// A role that the header does not assign goes to the parameter with the same name, if any.
Outline read_outline(const Node& node, std::span<const Parameter> parameters) {
    Names shapes{outline_shape_names.begin(), outline_shape_names.end()};
    Names numbers;
    for (const Parameter& parameter : parameters) {
        if (parameter.components() > 0 || parameter.type == ValueType::Choice) {
            (parameter.components() > 0 ? numbers : shapes).push_back(parameter.name);
        }
    }
    Names keys{outline_role_names.begin(), outline_role_names.end()};
    const auto figure = node.is_object() ? required(node, "figure") : node;
    Outline outline{shapes[figure ? figure->choice(shapes).value_or(0) : 0]};
    for (std::size_t role = 0; role < keys.size(); ++role) {
        const auto given = node.is_object() ? node.find(keys[role]) : std::nullopt;
        const auto index = given ? given->choice(numbers) : std::nullopt;
        if (const std::string& name = index ? numbers[*index] : keys[role];
            std::ranges::count(numbers, name) > 0) {
            outline.parameters[static_cast<OutlineRole>(role)] = name;
        }
    }
    if (node.is_object()) {
        keys.emplace_back("figure");
        node.allow_only(keys);
    }
    return outline;
}

ModuleType read_module_header(const Node& header) {
    // The first release accepted "tints" in a module file, where it has no effect.
    header.allow_only(Names{"id", "stage", "description", "attributes", "births", "sees", "draws",
                            "fast_path", "spring_mesh", "traits", "needs_shape", "defaults",
                            "outline", "tints", "groups", "functions", "parameters", "label",
                            "aliases"});
    ModuleType type{.id = read_identifier(required(header, "id")),
                    .stage = read_enum<Stage>(required(header, "stage"), stage_names),
                    .description = read_text(required(header, "description")),
                    .label = read_text(header.find("label")),
                    .aliases = read_texts(header.find("aliases")),
                    .functions = read_identifiers(header.find("functions")),
                    .renderer_kind = read_identifier(header.find("draws"))};
    type.attributes = read_attributes(header.find("attributes"), type.stage);
    type.parameters = read_parameters(header, type.stage);
    const auto defaults = header.find("defaults");
    for (const std::string& id : read_groups(header, type.stage)) {
        const Group& group = *std::ranges::find(module_groups(), id, &Group::id);
        if (group.outline) {
            type.outlines.push_back(*group.outline);
        }
        for (Parameter parameter : group.parameters) {
            // The first release's groups had no bone, so a module file may have a key of that name.
            if (parameter.type == ValueType::Bone && type.has_key(parameter.name)) {
                continue;
            }
            parameter.evaluation_context = evaluation_context_of(
                id == group_ids::material.name ? Stage::Material : type.stage);
            if (const auto own = defaults ? defaults->find(parameter.name) : std::nullopt) {
                parameter.default_value = json::read_value(*own, parameter);
            }
            type.parameters.push_back(std::move(parameter));
        }
    }
    if (const auto outline = header.find("outline")) {
        type.outlines.insert(type.outlines.begin(), read_outline(*outline, type.parameters));
    }
    if (const auto rule = header.find("sees"); rule && rule->expect_object()) {
        type.neighbour_rule = read_neighbour_rule(*rule);
    }
    read_traits(header, type);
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
    header.allow_only(Names{"id", "description", "on_demand", "outline", "parameters"});
    Group group{.id = read_identifier(required(header, "id")),
                .description = read_text(required(header, "description")),
                .parameters = read_parameters(header, Stage::Force)};
    for (Parameter& parameter : group.parameters) {
        parameter.group = group.id;
        parameter.on_demand = read_flag(header.find("on_demand"), false);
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
        return fail({.location = "line 1, column 1",
                     .cause = "the module has no header",
                     .hint = "Open the file with its declaration: /* {...} */"});
    }
    return json::parse(source.substr(2, end - 2))
        .and_then([&](const json::Document& document) -> Result<Declared> {
            Diagnostics errors;
            const Node header{*document, "", errors};
            Declared declared = header.expect_object() ? read(header) : Declared{};
            declared.source = source;
            return errors.empty() ? Result<Declared>{std::move(declared)} : fail(std::move(errors));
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
