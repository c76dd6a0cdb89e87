#include "effect/analysis/character_use.hpp"

namespace mote {

std::vector<std::string> bones_named_by(const Module& module) {
    std::vector<std::string> names;
    for (const Parameter& parameter : module.type->parameters) {
        if (parameter.type == ValueType::Bone &&
            !std::holds_alternative<Unset>(module[parameter.name])) {
            names.push_back(std::get<std::string>(module[parameter.name]));
        }
    }
    return names;
}

CharacterUse character_use_of(const Effect& effect) {
    CharacterUse use;
    for_each_module_in(effect, [&](const Module& module) {
        use.surface |= module.has(Trait::UsesCharacter);
        for (std::string& name : bones_named_by(module)) {
            if (std::ranges::count(use.bones, name) == 0) {
                use.bones.push_back(std::move(name));
            }
        }
    });
    return use;
}

} // namespace mote
