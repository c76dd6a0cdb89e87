#include "editor/document/parameter_edits.hpp"

#include "core/names.hpp"
#include "effect/expression/tree.hpp"
#include "effect/model/limits.hpp"

#include <glm/common.hpp>

namespace mote::editor {
namespace {

/// Calls `visit(expression, offsets)` on each expression, with the offsets at which it names the
/// parameter.
template <class AnEffect, class Visit>
void for_each_use(AnEffect& effect, const std::string& name, const Visit& visit) {
    const auto index = static_cast<std::size_t>(
        std::distance(effect.parameters.begin(), effect.parameters.find(name)));
    for_each_module_in(effect, [&](auto& module) {
        for (const Parameter& parameter : module.type->parameters) {
            auto* quantity = std::get_if<Quantity>(&module[parameter.name]);
            if (quantity == nullptr || !quantity->is_expression()) {
                continue;
            }
            std::set<std::size_t, std::greater<>> offsets;
            for_each_node(
                expression::parse(quantity->expression, parameter, effect.parameters).value(),
                [&](const expression::Node& node) {
                    if (node.kind == expression::Node::Kind::Parameter && node.parameter == index) {
                        offsets.insert(node.offset);
                    }
                });
            visit(quantity->expression, offsets);
        }
    });
}

} // namespace

void add_parameter(Effect& effect, ValueType type) {
    const char* name = type == ValueType::Color     ? "tint"
                       : type == ValueType::Vector3 ? "target"
                                                    : "amount";
    add_parameter_for(effect, {.name = name, .type = type}, glm::dvec4{1});
}

std::string add_parameter_for(Effect& effect, const Parameter& field, const glm::dvec4& value) {
    std::set<std::string> taken;
    for (const auto& [name, unused] : effect.parameters) {
        taken.insert(name);
    }
    std::string name =
        make_unique_name(check_parameter_name(field.name) ? field.name : "my_" + field.name, taken);
    NamedParameter& added = effect.parameters[name] = {.type = named_type_for(field).value()};
    const Parameter declared = added.declaration(name);
    added.value = declared.padded(glm::clamp(value, declared.range.min, declared.range.max));
    return name;
}

std::optional<ValueType> named_type_for(const Parameter& field) {
    if (field.components() == 1) {
        return ValueType::Number;
    }
    return field.components() > 2 ? std::optional{field.type} : std::nullopt;
}

bool is_parameter_used(const Effect& effect, const std::string& name) {
    bool used = false;
    for_each_use(effect, name, [&](const std::string& /*text*/, const auto& offsets) {
        used |= !offsets.empty();
    });
    for_each_link(effect, [&](const Link& link) {
        used |=
            std::ranges::any_of(link.parameters,
                                [&](const auto& entry) { return entry.second.bound_to == name; }) ||
            std::ranges::any_of(link.overrides, [&](const Override& one) {
                return one.value.find(name, one.value.find("expression")) != std::string::npos;
            });
    });
    return used;
}

void remove_parameter(Effect& effect, const std::string& name) {
    effect.parameters.erase(name);
    std::erase_if(effect.preview_track,
                  [&](const TrackEvent& event) { return event.parameter == name; });
}

Result<> rename_parameter(Effect& effect, const std::string& from, const std::string& to) {
    if (to != from && effect.parameters.contains(to)) {
        return fail({.cause = "another parameter has this name"});
    }
    return check_parameter_name(to).and_then([&]() -> Result<> {
        Effect edited = effect;
        bool fits = true;
        for_each_use(edited, from, [&](std::string& text, const auto& offsets) {
            for (const std::size_t offset : offsets) {
                text.replace(offset, from.size(), to);
            }
            fits &= text.size() <= limits::expression_length;
        });
        if (!fits) {
            return fail({.cause = "this name would make an expression too long"});
        }
        for_each_link(edited, [&](Link& link) {
            for (auto& [name, given] : link.parameters) {
                given.bound_to = given.bound_to == from ? to : given.bound_to;
            }
        });
        for (TrackEvent& event : edited.preview_track) {
            event.parameter = event.parameter == from ? to : event.parameter;
        }
        auto entry = edited.parameters.extract(from);
        entry.key() = to;
        edited.parameters.insert(std::move(entry));
        effect = std::move(edited);
        return {};
    });
}

} // namespace mote::editor
