#include "effect/io/effect_file.hpp"
#include "effect/io/json/values.hpp"
#include "effect/model/settings.hpp"
#include "effect/model/slots.hpp"
#include "unit/docs/generated_docs.hpp"

#include <fmt/ranges.h>

#include <map>

namespace mote::test {
namespace {

using Members = std::vector<std::string>;

std::string object_of(const Members& members, std::string_view gap = "\n") {
    return fmt::format("{{{}{}}}", gap,
                       fmt::join(members, "," + std::string{gap.empty() ? " " : gap}));
}

std::string reference(std::string_view name) {
    return fmt::format(R"("$ref": "#/$defs/{}")", name);
}

std::string enum_of(const std::vector<std::string>& names) {
    return fmt::format(R"("enum": ["{}"])", fmt::join(names, R"(", ")"));
}

std::string closed_object(const Members& properties) {
    return fmt::format(R"("type": "object", "additionalProperties": false, "properties": {})",
                       object_of(properties));
}

std::string list_of(std::string_view items, std::size_t max_items) {
    return fmt::format(R"({{"type": "array", "maxItems": {}, "items": {{{}}}}})", max_items, items);
}

class Schema {
public:
    std::string text() {
        const Emitter emitter;
        Members own = properties(
            settings_of(emitter).parameters,
            properties(emitter.placement.type->parameters, {R"("id": {"type": "string"})"}));
        own = properties(settings_of(emitter.schedule).parameters, own);
        Members built_in{
            fmt::format(R"("children": {{"items": {{{}}}}})", reference("emitter_of_built_ins"))};
        for (const ModuleSlot& slot :
             {slots::spawn, slots::shape, slots::modules, slots::renderers}) {
            own.push_back(slot_schema(slot));
            built_in.push_back(only_built_ins(slot));
        }
        for (const Module* module : {&emitter.initial, &emitter.inherit}) {
            own.push_back(fmt::format(R"("{}": {{{}}})", module->id,
                                      closed_object(properties(module->type->parameters))));
        }
        own.push_back(settings_object("scalability", emitter.scalability));
        own.push_back(R"("children": )" + list_of(reference("emitter"), limits::emitters));
        own.push_back(settings_object("schedule", OwnSchedule{}));
        definitions_["emitter"] =
            fmt::format(R"("if": {{"required": ["type"]}}, "then": {{{}}}, "else": {{{}}})",
                        group_schema(), closed_object(own));
        definitions_["emitter_of_built_ins"] = R"("properties": )" + object_of(built_in);

        Members targets;
        const ExportSettings exports;
        for_each_target(exports, [&](std::string_view target, const auto& own) {
            targets.push_back(settings_object(target, own));
        });
        const Members top = properties(
            settings_of(Effect{}).parameters,
            {R"("$schema": {"type": "string"})",
             fmt::format(R"("format": {{"const": "{}"}})", format_name),
             fmt::format(R"("version": {{"type": "integer", "minimum": 1, "maximum": {}}})",
                         format_version),
             settings_object("stage", PreviewScene{}), settings_object("post", PostProcessing{}),
             settings_object("camera", Camera{}), settings_object("character", CharacterSettings{}),
             settings_list("states", State{}, limits::states, R"("name")"),
             settings_list("sounds", SoundCue{}, limits::sound_cues, "",
                           properties(settings_of(Scheduled{}).parameters)),
             settings_list("preview_track", TrackEvent{}, limits::track_events, R"("type")",
                           {R"("value": {)" + reference("named_value") + "}"}),
             settings_object("scalability", EffectScalability{}),
             fmt::format(
                 R"("parameters": {{"type": "object", "maxProperties": {}, "propertyNames": {{"pattern": "^[a-z][a-z0-9_]*$"}}, "additionalProperties": {{{}}}}})",
                 limits::named_parameters, reference("named_parameter")),
             R"("module_files": )" + list_of(R"("type": "string")", limits::module_files),
             fmt::format(R"("export": {{{}}})", closed_object(targets)),
             slot_schema(slots::effect_modules),
             R"("emitters": )" + list_of(reference("emitter"), limits::emitters)});

        Members definitions;
        for (const auto& [name, body] : definitions_) {
            definitions.push_back(fmt::format(R"("{}": {{{}}})", name, body));
        }
        return object_of(
                   {R"("$schema": "https://json-schema.org/draft/2020-12/schema")",
                    R"("title": "A Mote effect")",
                    R"("$comment": "Generated from the declarations: MOTE_UPDATE_DOCS=1 scripts/test -R unit")",
                    R"("required": ["format", "version"])", closed_object(top),
                    R"("if": {"properties": {"module_files": {"maxItems": 0}}})",
                    fmt::format(
                        R"("then": {{"properties": {{{}, "emitters": {{"items": {{{}}}}}}}}})",
                        only_built_ins(slots::effect_modules), reference("emitter_of_built_ins")),
                    R"("$defs": )" + object_of(definitions)}) +
               '\n';
    }

private:
    std::string group_schema() {
        const Emitter group = make_group("");
        std::vector<Parameter> parameters = settings_of(*group.group).parameters;
        for (const auto* shared :
             {&settings_of(group).parameters, &group.placement.type->parameters}) {
            std::ranges::copy_if(*shared, std::back_inserter(parameters), is_group_key);
        }
        const std::string one_override =
            R"("required": ["emitter", "key"], )" +
            closed_object({R"("emitter": {"type": "string"})", R"("module": {"type": "string"})",
                           R"("key": {"type": "string"})", R"("value": true)",
                           R"("asset": {"type": "string"})"});
        return closed_object(properties(
            settings_of(group.schedule).parameters,
            properties(
                parameters,
                {R"("type": {"enum": ["group", "link"]})", R"("id": {"type": "string"})",
                 R"("file": {"type": "string"})",
                 R"("parameters": {"type": "object", "additionalProperties": {"anyOf": [{"$ref": "#/$defs/named_value"}, {"type": "object", "required": ["parameter"]}]}})",
                 R"("overrides": )" + list_of(one_override, limits::overrides),
                 R"("children": )" + list_of(reference("emitter"), limits::emitters)})));
    }

    template <class Owner>
    std::string settings_object(std::string_view key, const Owner& owner) {
        return fmt::format(R"("{}": {{{}}})", key,
                           closed_object(properties(settings_of(owner).parameters)));
    }

    template <class Owner>
    std::string settings_list(std::string_view key, const Owner& owner, std::size_t max_items,
                              std::string_view required, const Members& others = {}) {
        const std::string entry = closed_object(properties(settings_of(owner).parameters, others));
        return fmt::format(
            R"("{}": {})", key,
            list_of(fmt::format(R"("required": [{}], {})", required, entry), max_items));
    }

    std::string define(const std::string& name, std::string body) {
        definitions_[name] = std::move(body);
        return reference(name);
    }

    std::string numbers(const Parameter& parameter) {
        const int count = parameter.components();
        const bool color = parameter.type == ValueType::Color;
        const std::string one =
            fmt::format(R"("type": "{}", "minimum": {}, "maximum": {})",
                        parameter.type == ValueType::Integer ? "integer" : "number",
                        parameter.range.min, parameter.range.max);
        const std::string list = fmt::format(
            R"("type": "array", "minItems": {0}, "maxItems": {0}, "items": {{{1}}})", count, one);
        const std::string name = fmt::format(
            "{}{}_from_{}_to_{}", parameter.type == ValueType::Integer ? "whole" : "real", count,
            parameter.range.min, parameter.range.max);
        std::string plain = define(
            name,
            count == 1 ? one
            : color
                ? fmt::format(
                      R"("anyOf": [{{"type": "array", "minItems": 3, "maxItems": 4, "items": {{{}}}}}, {{"type": "string", "pattern": "^#([0-9a-fA-F]{{2}}){{3,4}}$"}}])",
                      one)
                : fmt::format(R"("anyOf": [{{{}}}, {{{}}}])", one, list));
        if (!parameter.varies) {
            return plain;
        }
        return define(
            name + "_varying",
            fmt::format(
                R"("anyOf": [{{{0}}}, {{"type": "object", "additionalProperties": false, "properties": {{"min": {{{0}}}, "max": {{{0}}}, "mean": {{{0}}}, )"
                R"("deviation": {{"type": ["number", "array"]}}, "expression": {{"type": "string", "maxLength": {1}}}, "over": {{"enum": ["{4}"]}}, "keyframes": {{{5}}}, "curve": {{{2}}}{3}}}}}])",
                plain, limits::expression_length, reference("curve"),
                color ? fmt::format(R"(, "gradient": {{{}}})", reference("curve")) : "",
                fmt::join(curve_input_names, R"(", ")"), reference("keyframes")));
    }

    std::string values(const Parameter& parameter) {
        switch (parameter.type) {
        case ValueType::Boolean: return R"("type": "boolean")";
        case ValueType::Choice: return enum_of(parameter.options);
        case ValueType::Path: return reference("points");
        case ValueType::Emitter:
        case ValueType::Bone:
        case ValueType::Clip:
        case ValueType::State:
        case ValueType::Trigger:
        case ValueType::NamedParameter:
        case ValueType::Text:
        case ValueType::Asset: return R"("type": "string")";
        default: return numbers(parameter);
        }
    }

    Members properties(std::span<const Parameter> parameters, Members members = {}) {
        for (const Parameter& parameter : parameters) {
            const std::string body = fmt::format(
                R"({}, "description": {}{})", values(parameter),
                json::quote(parameter.description +
                            (parameter.unit.empty() ? "" : " (" + parameter.unit + ")")),
                parameter.optional()
                    ? ""
                    : R"(, "default": )" + json::write_value(parameter.default_value, parameter));
            members.push_back(
                fmt::format(R"("{}": {{{}}})", parameter.name,
                            parameter.group.empty()
                                ? body
                                : define(parameter.group + "_key_" + parameter.name, body)));
        }
        return members;
    }

    std::string slot_schema(const ModuleSlot& slot) {
        Members cases;
        for (const ModuleTypePtr& type : module_catalogue()) {
            if (slot.accepts(*type)) {
                std::vector<Parameter> parameters = type->parameters;
                if (slot.max_count > 1) {
                    parameters.push_back(enabled_parameter(*type));
                }
                const std::string body = closed_object(
                    properties(parameters, {R"("type": true)", R"("id": {"type": "string"})"}));
                cases.push_back(fmt::format(
                    R"({{"if": {{"properties": {{"type": {{"const": "{}"}}}}}}, "then": {{{}}}}})",
                    type->id,
                    define("module_" + type->id,
                           R"("description": )" + json::quote(type->description) + ", " + body)));
            }
        }
        const std::string module =
            fmt::format("\"type\": \"object\", \"required\": [\"type\"], \"allOf\": [\n{}]",
                        fmt::join(cases, ",\n"));
        return fmt::format(R"("{}": {})", slot.key,
                           slot.max_count == 1 ? "{" + module + "}"
                                               : list_of(module, slot.max_count));
    }

    static std::string only_built_ins(const ModuleSlot& slot) {
        std::vector<std::string> ids;
        for (const ModuleTypePtr& type : module_catalogue()) {
            if (slot.accepts(*type)) {
                ids.push_back(type->id);
            }
        }
        const std::string module =
            fmt::format(R"({{"properties": {{"type": {{{}}}}}}})", enum_of(ids));
        return fmt::format(R"("{}": {})", slot.key,
                           slot.max_count == 1 ? module : R"({"items": )" + module + "}");
    }

    std::map<std::string, std::string> definitions_{
        {"curve",
         fmt::format(
             R"("type": "array", "minItems": 1, "maxItems": {}, "items": {{"type": "array", "minItems": 2, "maxItems": 4, "prefixItems": [{{"type": "number", "minimum": 0, "maximum": 1}}], "items": {{"type": ["number", "array", "string"]}}}})",
             limits::curve_keys)},
        {"keyframes",
         fmt::format(
             R"("type": "array", "minItems": 1, "maxItems": {}, "items": {{"type": "array", "minItems": 2, "maxItems": 3, "prefixItems": [{{"type": "number", "minimum": 0, "maximum": {}}}, {{"type": ["number", "array", "string"]}}, {{"enum": ["{}"]}}]}})",
             limits::keyframes, limits::event_time, fmt::join(easing_names, R"(", ")"))},
        {"points",
         fmt::format(
             R"("type": "array", "minItems": 2, "maxItems": {}, "items": {{"type": "array", "minItems": 3, "maxItems": 3, "items": {{"type": "number"}}}})",
             limits::path_points)},
        {"named_value",
         R"("type": ["number", "array", "string"], "minItems": 3, "maxItems": 4, "items": {"type": "number"})"},
        {"named_parameter",
         R"("anyOf": [{"$ref": "#/$defs/named_value"}, {"type": "object", "required": ["value"], "additionalProperties": false, "properties": {"value": {"$ref": "#/$defs/named_value"}, "min": {"type": "number"}, "max": {"type": "number"}, "description": {"type": "string"}}}])"}};
};

} // namespace

std::string effect_schema() {
    return Schema{}.text();
}

} // namespace mote::test
