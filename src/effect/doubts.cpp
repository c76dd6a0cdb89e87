#include "effect/doubts.hpp"

#include "core/names.hpp"
#include "effect/extremes.hpp"
#include "effect/json/node.hpp"

#include <algorithm>

namespace mote {

Diagnostics doubts_about(const Effect& effect) {
    std::vector<std::string> fired;
    for_each_module_in(effect, [&](const Module& module) {
        if (module.type->stage == Stage::Event) {
            fired.push_back(std::get<std::string>(module["trigger"]));
        }
    });

    Diagnostics doubts;
    for_each_emitter(effect.emitters, [&](const Emitter& emitter, int depth) {
        const auto doubt = [&](std::string cause, std::string remedy) {
            doubts.push_back(
                {"", "emitter " + json::quote(emitter.name), std::move(cause), std::move(remedy)});
        };
        for (const Module& spawner : emitter.spawn) {
            if (spawner.type == find_module_type("burst") && depth == 0 &&
                extremes_of(spawner, "time", effect.parameters).min >= effect.duration) {
                doubt("a burst's time is not within the duration, so it never comes",
                      R"(Use "delay", or lengthen "duration")");
            } else if (spawner.type == find_module_type("trigger")) {
                const auto& name = std::get<std::string>(spawner["name"]);
                if (std::find(fired.begin(), fired.end(), name) == fired.end()) {
                    doubt("nothing fires the trigger " + json::quote(name),
                          fired.empty() ? "Add an event module" : suggest_name(name, fired));
                }
            }
        }
        if (emitter.spawn.empty()) {
            doubt("it makes no particles", R"(Add a module to its "spawn")");
        }
    });
    if (effect.camera.position == effect.camera.target) {
        doubts.push_back({"", "camera", "it stands on its target", "Move one of them"});
    }
    return doubts;
}

} // namespace mote
