#include "support/effects.hpp"

#include "effect/analysis/birth_groups.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/slots.hpp"
#include "support/key_coverage.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <stdexcept>

namespace mote::test {
namespace {

/// Cycles through the kinds of value, keeping near each default.
Module varied(const ModuleTypePtr& type, int& counter) {
    Module module{type};
    for (const Parameter& parameter : type->parameters) {
        if (!parameter.varies || parameter.optional()) {
            continue;
        }
        auto& quantity = std::get<Quantity>(module[parameter.name]);
        quantity.distribution = static_cast<Distribution>(counter % 3);
        quantity.max_or_deviation = glm::dvec4{0};
        if (quantity.distribution == Distribution::Uniform) {
            quantity.max_or_deviation =
                glm::min(quantity.base + (parameter.range.max > 1 ? 1 : 0.25), parameter.range.max);
        } else if (quantity.distribution == Distribution::Normal) {
            quantity.max_or_deviation = glm::dvec4{0.125};
        }
        if (counter++ % 4 == 0) {
            quantity.curve = {.keys = {{0, glm::dvec4{1}, Curve::Slopes{}}, {1, glm::dvec4{0.5}}}};
        }
    }
    module.id.clear();
    return module;
}

Emitter burst_from(const Module& shape) {
    Emitter emitter{.name = shape.type->id, .spawn = {Module{module_ids::burst}}, .shape = shape};
    if (birth_group_size(shape) > 1) {
        emitter.spawn.front()["count"] = Quantity::constant(1);
    }
    return emitter;
}

} // namespace

std::string effect_text(std::string_view emitters, std::string_view settings) {
    return fmt::format(R"({{"format": "mote", "version": {}, "emitters": [{}]{}{}}})",
                       format_version, emitters, settings.empty() ? "" : ", ", settings);
}

std::string single_particle(std::string_view modules, std::string_view initial,
                            std::string_view members) {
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
    effect.name = generated_name;
    Emitter& parent = effect.emitters[0];
    Emitter& child = parent.children[0];
    int counter = 0;
    std::vector<Emitter> others;
    for (const ModuleTypePtr& type : module_catalogue()) {
        const Module module = varied(type, counter);
        if (slots::spawn.accepts(*type)) {
            child.spawn.push_back(module);
        } else if (slots::shape.accepts(*type)) {
            others.push_back(burst_from(module));
        } else if (type->stage <= Stage::Inherit) {
            (type->stage == Stage::Placement ? child.placement
             : type->stage == Stage::Initial ? child.initial
                                             : child.inherit)
                .values = module.values;
        } else if (type->id == "billboard") {
            parent.renderers.push_back(module);
        } else if (slots::renderers.accepts(*type)) {
            if (others.back().renderers.size() % limits::renderers == 0) {
                others.push_back(
                    {.name = "few", .capacity = 3, .spawn = {Module{module_ids::rate}}});
            }
            others.back().renderers.push_back(module);
        } else if (type->stage == Stage::Force || type->stage == Stage::Appearance ||
                   type->id == "plane_collider") {
            parent.modules.push_back(module);
        } else {
            // The rest would undo each other's work, so each stage has an emitter of its own.
            const std::string name{name_of(type->stage)};
            if (others.back().name != name) {
                others.push_back({.name = name,
                                  .spawn = {Module{module_ids::rate}},
                                  .shape = Module{module_ids::sphere}});
            }
            others.back().modules.push_back(module);
        }
    }
    effect.emitters.insert(effect.emitters.end(), others.begin(), others.end());
    assign_missing_ids(effect);
    return effect;
}

} // namespace mote::test
