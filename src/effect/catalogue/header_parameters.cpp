#include "effect/catalogue/header_parameters.hpp"

#include "effect/catalogue/attributes.hpp"
#include "effect/catalogue/header_fields.hpp"
#include "effect/io/json/values.hpp"
#include "effect/model/limits.hpp"

#include <algorithm>
#include <array>

namespace mote {
namespace {

using namespace header_fields;

// Each list is in the order of its enum.
constexpr std::array type_names{"number", "integer", "vector2", "vector3", "color",   "boolean",
                                "choice", "trigger", "asset",   "path",    "emitter", "bone"};
constexpr std::array use_names{"texture", "mask",  "heights",  "surface", "solid",
                               "tree",    "field", "vertices", "net",     "pieces"};

constexpr std::array transform_names{"none", "point", "vector", "rotation", "height", "size"};

/// Reads "NAME", or "NAME=OPTION|OPTION".
void read_dependency(const std::string& text, Parameter& parameter) {
    std::size_t end = text.find('=');
    parameter.depends_on = text.substr(0, end);
    while (end != std::string::npos) {
        const std::size_t start = end + 1;
        end = text.find('|', start);
        parameter.depends_on_options.push_back(text.substr(start, end - start));
    }
}

/// Returns a copy of a "sampling" parameter for another texture, with the default that the
/// texture's "sampled" object gives it.
Parameter sampling_for(const Parameter& texture, const Node& defaults, Parameter copy) {
    if (const auto own = defaults.find(copy.name)) {
        copy.default_value = json::read_value(*own, copy);
    }
    copy.label = copy.display_name();
    copy.name = sampling_key(texture.name, copy.name);
    copy.depends_on = texture.name;
    copy.or_depends_on.clear();
    copy.section = texture.section;
    return copy;
}

Parameter read_parameter(const Node& node, Stage stage) {
    node.allow_only(
        Names{"name",          "type",       "default",           "unset",     "range",
              "slider",        "unit",       "description",       "options",   "use",
              "varies",        "redrawn",    "over_speed",        "period",    "depends_on",
              "or_depends_on", "attributes", "option_attributes", "label",     "section",
              "curve_axis",    "sampling",   "sampled",           "transform", "falloff"});
    Parameter parameter{.name = read_identifier(required(node, "name")),
                        .type = read_enum<ValueType>(required(node, "type"), type_names),
                        .unit = read_text(node.find("unit")),
                        .description = read_text(required(node, "description")),
                        .when_unset = read_text(node.find("unset")),
                        .options = read_identifiers(node.find("options")),
                        .use = read_enum<AssetUse>(node.find("use"), use_names),
                        .resampled = read_flag(node.find("redrawn"), false),
                        .evaluation_context = evaluation_context_of(stage),
                        .over_speed = read_flag(node.find("over_speed"), false),
                        .curve_axis = read_text(node.find("curve_axis")),
                        .or_depends_on = read_texts(node.find("or_depends_on")),
                        .attributes = read_attributes(node.find("attributes"), stage),
                        .section = read_text(node.find("section")),
                        .label = read_text(node.find("label")),
                        .transform =
                            read_enum<TransformRole>(node.find("transform"), transform_names),
                        .falloff = read_text(node.find("falloff"))};
    read_dependency(read_text(node.find("depends_on")), parameter);
    if (const auto by_option = node.find("option_attributes");
        by_option && by_option->expect_object()) {
        by_option->allow_only(parameter.options);
        for (const std::string& option : parameter.options) {
            parameter.option_attributes[option] = read_attributes(by_option->find(option), stage);
        }
    }
    if (parameter.components() > 0) {
        parameter.range = read_range(required(node, "range"), {-1e12, 1e12});
        parameter.slider = read_range(node.find("slider"), parameter.range);
        parameter.varies = read_flag(node.find("varies"), true);
        const auto period = node.find("period");
        parameter.period = period ? period->number({1e-6, 1e6}).value_or(0) : 0;
    }
    const bool is_spatial =
        parameter.type == ValueType::Vector3 || parameter.type == ValueType::Path;
    if (parameter.transform != TransformRole::None && parameter.transform < TransformRole::Height &&
        !is_spatial) {
        node.reject("only a vector3 or a path can be a point, a vector or a rotation",
                    R"(Remove "transform")");
    }
    const bool can_be_unset = parameter.components() > 0 || parameter.type >= ValueType::Asset;
    if (parameter.type == ValueType::Choice && parameter.options.empty()) {
        node.reject("a choice has no options", R"(List them in "options")");
    } else if (parameter.when_unset.empty() || !can_be_unset) {
        if (const auto fallback = required(node, "default")) {
            parameter.default_value = json::read_value(*fallback, parameter);
        }
    }
    return parameter;
}

} // namespace

Names read_attributes(const std::optional<Node>& list, Stage stage) {
    Names known;
    for (const Attribute& attribute : attributes()) {
        known.emplace_back(attribute.name);
    }
    if (stage == Stage::Spawn) {
        known.emplace_back(remainder_attribute);
    }
    Names names;
    for (const Node& item : read_items(list)) {
        names.push_back(known[item.choice(known).value_or(0)]);
    }
    return names;
}

EvaluationContext evaluation_context_of(Stage stage) {
    return stage == Stage::Initial    ? EvaluationContext::Spawn
           : stage == Stage::Material ? EvaluationContext::Pixel
           : stage <= Stage::Inherit  ? EvaluationContext::Emitter
                                      : EvaluationContext::Update;
}

std::vector<Parameter> read_parameters(const Node& header, Stage stage) {
    std::vector<Parameter> parameters;
    std::vector<Parameter> sampling;
    std::string section;
    for (const Node& node : read_items(header.find("parameters"), limits::module_parameters)) {
        if (!node.expect_object()) {
            continue;
        }
        Parameter parameter = read_parameter(node, stage);
        section = parameter.section = parameter.section.empty() ? section : parameter.section;
        parameters.push_back(parameter);
        if (read_flag(node.find("sampling"), false)) {
            sampling.push_back(parameter);
        }
        if (const auto defaults = node.find("sampled"); defaults && defaults->expect_object()) {
            for (const Parameter& one : sampling) {
                parameters.push_back(sampling_for(parameter, *defaults, one));
            }
        }
    }
    for (Parameter& parameter : parameters) {
        const auto power = std::ranges::find(parameters, parameter.falloff, &Parameter::name);
        if (!parameter.falloff.empty() &&
            (power == parameters.end() || power->components() != 1 || power->optional())) {
            header.reject("the falloff of " + parameter.name +
                              " is not one of the module's numbers",
                          "Name a number that has a default");
            parameter.falloff.clear();
        }
    }
    const auto mesh = std::ranges::find_if(parameters, [](const Parameter& parameter) {
        return parameter.type == ValueType::Asset && is_mesh(parameter.use);
    });
    if (mesh != parameters.end() &&
        std::ranges::count(parameters, convert_axes_key, &Parameter::name) == 0) {
        parameters.insert(
            mesh + 1,
            {.name = std::string{convert_axes_key},
             .type = ValueType::Boolean,
             .default_value = true,
             .description = "Converts an FBX file from the axes that its header declares to "
                            "Mote's, where Y is up. Otherwise its coordinates are used as stored.",
             .evaluation_context = evaluation_context_of(stage)});
    }
    return parameters;
}

} // namespace mote
