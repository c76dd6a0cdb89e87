#include "effect/module.hpp"

#include <algorithm>
#include <cassert>

namespace mote {
namespace {

const ModuleType& known_type(std::string_view id) {
    const ModuleType* type = find_module_type(id);
    assert(type != nullptr);
    return *type;
}

} // namespace

bool ModuleType::needs_parent() const {
    return births && births->per != BirthRule::Per::Second &&
           births->per != BirthRule::Per::Schedule;
}

std::size_t ModuleType::index_of(std::string_view parameter) const {
    const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
    assert(found != parameters.end());
    return static_cast<std::size_t>(found - parameters.begin());
}

const ModuleType* find_module_type(std::string_view id) {
    const auto catalogue = module_catalogue();
    const auto found = std::ranges::find(catalogue, id, &ModuleType::id);
    return found == catalogue.end() ? nullptr : &*found;
}

Module::Module(const ModuleType& module_type) : type(&module_type), id(module_type.id) {
    for (const Parameter& parameter : type->parameters) {
        values.push_back(parameter.default_value);
    }
}

Module::Module(std::string_view type_id) : Module(known_type(type_id)) {}

Range Module::extremes(std::string_view parameter) const {
    const std::size_t index = type->index_of(parameter);
    return type->parameters[index].extremes(std::get<Quantity>(values[index]));
}

} // namespace mote
