#include "compiler/interactions.hpp"

#include "effect/address.hpp"

#include <algorithm>

namespace mote {
namespace {

float reach_of(const Module& module, const Room& room) {
    const SightRule& rule = *module.type->sight;
    const Range sensible{1e-4, 1e6};
    return static_cast<float>(sensible.clamp(
        rule.times * (rule.within.empty() ? room.largest_size : module.number(rule.within))));
}

/// The id of the emitter that a module looks at. If it names one that is not there, it sees none.
std::optional<std::string> seen_by(const Module& module, const Emitter& owner,
                                   const Effect& effect) {
    if (module.type->stage != Stage::Sense || !module.type->sight) {
        return {};
    }
    if (const std::string* id = emitter_named_by(module)) {
        return find_emitter(effect, *id) != nullptr ? std::optional{*id} : std::nullopt;
    }
    return module.type->sight->itself ? std::optional{owner.id} : std::nullopt;
}

std::optional<Solving> solving_of(const Emitter& emitter, const Room& room) {
    if (!can_be_solved(emitter)) {
        return {};
    }
    std::optional<Solving> solving;
    const auto count = [](const Module& module, std::string_view name) {
        return static_cast<std::uint32_t>(module.number(name));
    };
    const auto weave = weave_of(emitter.shape);
    if (const Module* springs = first_of(emitter.modules, "springs"); springs != nullptr && weave) {
        solving = {.substeps = count(*springs, "substeps"), .rounds = weave->rounds};
    }
    if (const Module* contacts = contacts_of(emitter)) {
        solving = solving.value_or(Solving{});
        solving->substeps = std::max(solving->substeps, count(*contacts, "substeps"));
        solving->iterations = count(*contacts, "iterations");
        solving->reach = reach_of(*contacts, room);
    }
    return solving;
}

} // namespace

Interactions::Interactions(const Emitter& emitter, const Effect& effect, const Room& room)
    : solving(solving_of(emitter, room)) {
    bool has_looked = false;
    for (int index = 0; const Module& module : emitter.modules) {
        if (module.type->stage != Stage::Sense) {
            continue;
        }
        const auto seen = seen_by(module, emitter, effect);
        const auto sight =
            seen ? std::optional{Sight{*seen, reach_of(module, room)}} : std::nullopt;
        const bool looks = module.type->sight &&
                           (module.type->sight->itself || emitter_named_by(module) != nullptr);
        // Two that look alike do not share a pass, or dragging a radius would change the programs.
        if (glances.empty() || (looks && has_looked)) {
            glances.push_back({.first = index});
        }
        has_looked |= looks;
        glances.back().end = ++index;
        glances.back().sight = looks ? sight : glances.back().sight;
        if (&module == first_of(emitter.modules, "density") && module.sets("births_below")) {
            birth_sight = sight;
        }
    }
    for_each_emitter(effect.emitters, [&](const Emitter& other, int /*depth*/) {
        is_seen |= std::ranges::any_of(other.modules, [&](const Module& module) {
            return seen_by(module, other, effect) == emitter.id;
        });
    });
}

} // namespace mote
