#include "effect/analysis/gas.hpp"
#include "effect/analysis/warnings.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

bool is_fed(const Emitter& gas, const Effect& effect) {
    bool found = false;
    for_each_emitter(effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        for (const Module& module : emitter.modules) {
            found |= gas_coupled_to(module, emitter, effect) == &gas;
        }
    });
    return found;
}

} // namespace

void add_gas_warnings(const Effect& effect, const Emitter& emitter,
                      std::vector<Warning>& warnings) {
    const Module* follower = first_with(emitter.modules, Trait::FollowsGas);
    const auto lint = [&](const Module& module) {
        const auto warn = [&](std::string cause, std::string hint) {
            warnings.push_back({{emitter.id, module.id, ""}, std::move(cause), std::move(hint)});
        };
        const std::string& id = module.type->id;
        const Emitter* gas = gas_coupled_to(module, emitter, effect);
        if ((module.has(Trait::FeedsGas) || module.has(Trait::FollowsGas)) && gas == nullptr) {
            warn(fmt::format("its {} module finds no gas", id),
                 "Add a gas module to an emitter, and choose that one");
        } else if (module.has(Trait::FollowsGas) &&
                   gas != gas_coupled_to(*follower, emitter, effect)) {
            warn(fmt::format("its {} module gets the first gas that the emitter follows", id),
                 "Follow one gas from each emitter");
        } else if (module.has(Trait::DrawsGas) && gas_of(emitter) == nullptr) {
            warn("it has no gas to draw", "Move the renderer to the emitter with the gas module");
        } else if (module.has(Trait::Gas) && &module != gas_of(emitter)) {
            warn("its second gas module does nothing", "Give each gas an emitter of its own");
        } else if (module.has(Trait::Gas) && !is_fed(emitter, effect)) {
            warn("nothing feeds its gas", "Add a gas source to an emitter that has particles");
        }
    };
    for_each_module(emitter, lint);
}

} // namespace mote
