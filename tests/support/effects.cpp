#include "support/effects.hpp"

#include "effect/broods.hpp"
#include "effect/effect_file.hpp"
#include "effect/slots.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <stdexcept>

namespace mote::test {
namespace {

/// Takes turns through the kinds of value, keeping near the default.
Module varied(const ModuleTypePtr& type, int& turn) {
    Module module{type};
    for (const Parameter& parameter : type->parameters) {
        if (!parameter.varies || parameter.optional()) {
            continue;
        }
        auto& quantity = std::get<Quantity>(module[parameter.name]);
        quantity.distribution = static_cast<Distribution>(turn % 3);
        quantity.second = glm::dvec4{0};
        if (quantity.distribution == Distribution::Uniform) {
            quantity.second = glm::min(quantity.first + (parameter.range.max > 1 ? 1 : 0.25),
                                       parameter.range.max);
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

Emitter burst_from(const Module& shape) {
    Emitter emitter{.name = shape.type->id, .spawn = {Module{"burst"}}, .shape = shape};
    if (brood_of(shape) > 1) {
        emitter.spawn.front()["count"] = Quantity::constant(1);
    }
    return emitter;
}

} // namespace

std::string effect_text(std::string_view emitters, std::string_view settings) {
    return fmt::format(R"({{"format": "mote", "version": 1, "emitters": [{}]{}{}}})", emitters,
                       settings.empty() ? "" : ", ", settings);
}

std::string lone(std::string_view modules, std::string_view initial, std::string_view members) {
    return fmt::format(
        R"({{"capacity": 1, "spawn": [{{"type": "burst", "count": 1}}], "modules": [{}], "initial": {{"lifetime": 100{}{}}}{}{}}})",
        modules, initial.empty() ? "" : ", ", initial, members.empty() ? "" : ", ", members);
}

Effect make_effect(std::string_view emitters, std::string_view settings,
                   const std::filesystem::path& folder) {
    auto effect = parse_effect(effect_text(emitters, settings), folder);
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
    std::vector<Emitter> others;
    for (const ModuleTypePtr& type : module_catalogue()) {
        const Module module = varied(type, turn);
        if (slots::spawn.takes(*type)) {
            child.spawn.push_back(module);
        } else if (slots::shape.takes(*type)) {
            others.push_back(burst_from(module));
        } else if (type->stage <= Stage::Inherit) {
            (type->stage == Stage::Placement ? child.placement
             : type->stage == Stage::Initial ? child.initial
                                             : child.inherit)
                .values = module.values;
        } else if (type->id == "billboard") {
            parent.renderers.push_back(module);
        } else if (slots::renderers.takes(*type)) {
            if (others.back().renderers.size() % limits::renderers == 0) {
                others.push_back({.name = "few", .capacity = 3, .spawn = {Module{"rate"}}});
            }
            others.back().renderers.push_back(module);
        } else if (type->stage == Stage::Force || type->stage == Stage::Appearance ||
                   type->id == "plane_collider") {
            parent.modules.push_back(module);
        } else {
            // The rest would undo each other's work, so each stage has an emitter of its own.
            const std::string name{name_of(type->stage)};
            if (others.back().name != name) {
                others.push_back(
                    {.name = name, .spawn = {Module{"rate"}}, .shape = Module{"sphere"}});
            }
            others.back().modules.push_back(module);
        }
    }
    effect.emitters.insert(effect.emitters.end(), others.begin(), others.end());
    assign_missing_ids(effect);
    return effect;
}

} // namespace mote::test
