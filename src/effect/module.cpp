#include "effect/module.hpp"

#include <algorithm>
#include <cassert>

namespace mote {

bool ModuleType::needs_parent() const {
    return births && births->per >= BirthRule::Per::Birth;
}

std::size_t ModuleType::index_of(std::string_view parameter) const {
    const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
    assert(found != parameters.end());
    return static_cast<std::size_t>(found - parameters.begin());
}

ModuleTypePtr find_module_type(std::string_view id) {
    const auto catalogue = module_catalogue();
    const auto found = std::ranges::find(catalogue, id, &ModuleType::id);
    return found == catalogue.end() ? nullptr : *found;
}

Module::Module(ModuleTypePtr module_type) : type(std::move(module_type)) {
    assert(type != nullptr);
    id = type->id;
    for (const Parameter& parameter : type->parameters) {
        values.push_back(parameter.default_value);
    }
}

bool Module::sets(std::string_view parameter) const {
    const std::size_t index = type->index_of(parameter);
    return values[index] != type->parameters[index].default_value;
}

bool Module::any_quantity(bool (*test)(const Quantity&)) const {
    return std::ranges::any_of(values, [&](const Value& value) {
        const auto* quantity = std::get_if<Quantity>(&value);
        return quantity != nullptr && test(*quantity);
    });
}

std::vector<std::string> Module::attributes() const {
    std::vector<std::string> names = type->attributes;
    for (const Parameter& parameter : type->parameters) {
        if (!parameter.attributes.empty() && sets(parameter.name) &&
            parameter.matters(type->parameters, values)) {
            names.insert(names.end(), parameter.attributes.begin(), parameter.attributes.end());
        }
    }
    return names;
}

const Module* first_of(std::span<const Module> modules, std::string_view type_id) {
    const auto found =
        std::ranges::find_if(modules, [&](const Module& module) { return module.is(type_id); });
    return found == modules.end() ? nullptr : &*found;
}

const std::string* emitter_named_by(const Module& module) {
    const auto& parameters = module.type->parameters;
    const auto found = std::ranges::find(parameters, ValueType::Emitter, &Parameter::type);
    return found == parameters.end() ? nullptr : std::get_if<std::string>(&module[found->name]);
}

} // namespace mote
