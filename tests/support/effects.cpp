#include "support/effects.hpp"

#include "effect/effect_file.hpp"
#include "effect/slots.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace mote::test {
namespace {

/// Takes turns through the kinds of value, keeping near the default.
Module varied(const ModuleType& type, int& turn) {
    Module module{type};
    for (const Parameter& parameter : type.parameters) {
        if (!parameter.varies) {
            continue;
        }
        auto& quantity = std::get<Quantity>(module[parameter.name]);
        quantity.distribution = static_cast<Distribution>(turn % 3);
        if (quantity.distribution == Distribution::Uniform) {
            quantity.second = quantity.first + (parameter.range.max > 1 ? 1 : 0.25);
        } else if (quantity.distribution == Distribution::Normal) {
            quantity.second = glm::dvec4{0.125};
        }
        if (turn++ % 4 == 0) {
            quantity.curve = {.keys = {{0, glm::dvec4{1}, Curve::Slopes{}}, {1, glm::dvec4{0.5}}}};
        }
    }
    module.id.clear();
    return module;
}

} // namespace

std::string effect_text(std::string_view emitters, std::string_view settings) {
    return fmt::format(R"({{"format": "mote", "version": 1, "emitters": [{}]{}{}}})", emitters,
                       settings.empty() ? "" : ", ", settings);
}

Effect make_effect(std::string_view emitters, std::string_view settings) {
    auto effect = parse_effect(effect_text(emitters, settings));
    if (!effect) {
        throw std::invalid_argument(to_string(effect.error()));
    }
    return *effect;
}

Effect effect_with_every_module() {
    Effect effect = make_effect(R"({"name": "parent", "position": [0, 0.5, 0],
                                    "spawn": [{"type": "rate", "rate": 40}],
                                    "children": [{"name": "child"}]})");
    Emitter& parent = effect.emitters[0];
    Emitter& child = parent.children[0];
    int turn = 0;
    std::vector<Emitter> shaped;
    for (const ModuleType& type : module_catalogue()) {
        const Module module = varied(type, turn);
        if (slots::spawn.takes(type)) {
            child.spawn.push_back(module);
        } else if (slots::shape.takes(type)) {
            shaped.push_back({.name = type.id, .spawn = {Module{"burst"}}, .shape = module});
        } else if (slots::initial.takes(type)) {
            child.initial.values = module.values;
        } else {
            (slots::renderers.takes(type) ? parent.renderers : parent.modules).push_back(module);
        }
    }
    effect.emitters.insert(effect.emitters.end(), shaped.begin(), shaped.end());
    assign_missing_ids(effect);
    return effect;
}

} // namespace mote::test
