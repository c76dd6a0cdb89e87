#include "editor/document/edits.hpp"

#include "core/names.hpp"
#include "effect/limits.hpp"

#include <algorithm>
#include <span>

namespace mote::editor {
namespace {

using Emitters = std::vector<Emitter>;

/// Where an emitter is: the list that holds it, and its place there.
struct Location {
    Emitters* siblings = nullptr;
    Emitters::iterator emitter;

    explicit operator bool() const { return siblings != nullptr; }
};

Location locate(Emitters& emitters, const std::string& id) {
    for (auto emitter = emitters.begin(); emitter != emitters.end(); ++emitter) {
        if (emitter->id == id) {
            return {&emitters, emitter};
        }
        if (const Location below = locate(emitter->children, id)) {
            return below;
        }
    }
    return {};
}

Emitters* children_of(Effect& effect, const std::string& parent) {
    Emitter* emitter = find_emitter(effect, parent);
    return parent.empty() ? &effect.emitters : emitter != nullptr ? &emitter->children : nullptr;
}

/// Takes on `edited` if it is within the limits of the file format.
bool accept(Effect& effect, Effect edited) {
    std::size_t count = 0;
    int deepest = 0;
    for_each_emitter(edited.emitters, [&](const Emitter& /*emitter*/, int depth) {
        ++count;
        deepest = std::max(deepest, depth);
    });
    if (count > limits::emitters || deepest >= limits::hierarchy_depth) {
        return false;
    }
    assign_missing_ids(edited);
    effect = std::move(edited);
    return true;
}

/// Gives an emitter and its descendants names and ids that the effect does not use yet.
void make_distinct(Emitter& added, const Effect& effect) {
    std::set<std::string> taken;
    for_each_emitter(effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        taken.insert({emitter.id, emitter.name});
    });
    const std::span family{&added, 1};
    for_each_emitter(family, [&](Emitter& emitter, int /*depth*/) {
        emitter.id = emitter.name =
            claim_name(emitter.name.empty() ? emitter.id : emitter.name, taken);
    });
}

Quantity between(double least, double most) {
    return {Distribution::Uniform, glm::dvec4{least}, glm::dvec4{most}};
}

Emitter starter_emitter() {
    Emitter emitter{.spawn = {Module{"rate"}},
                    .modules = {Module{"color_over_life"}},
                    .renderers = {Module{"billboard"}}};
    emitter.spawn.front()["rate"] = Quantity::constant(300);
    emitter.initial["lifetime"] = between(0.6, 0.9);
    emitter.initial["speed"] = between(4.5, 6);
    emitter.initial["spread"] = Quantity::constant(25);
    emitter.initial["size"] = Quantity::constant(0.08);
    emitter.initial["color"] = Quantity::constant({4, 1.2, 0.3, 1});
    return emitter;
}

Emitter starter_child(const Emitter& parent, std::string_view spawner) {
    const bool trails = spawner == "rate";
    Emitter child = starter_emitter();
    child.name = trails ? "trail" : spawner == "on_collision" ? "impact" : "burst";
    child.spawn = {Module{spawner}};
    // Fewer each where there are many parents, so that it neither swamps them nor goes unseen.
    const bool few_parents = std::ranges::none_of(parent.spawn, [](const Module& module) {
        const auto& amount = std::get<Quantity>(module[module.type->births->amount]);
        return amount.first.x > 20 || module.type->needs_parent();
    });
    child.spawn.front()[child.spawn.front().type->births->amount] =
        Quantity::constant(few_parents ? 200 : 10);
    child.initial["lifetime"] = between(0.3, 0.6);
    child.initial["speed"] = few_parents && !trails ? between(2, 5) : between(0.3, 1);
    child.initial["spread"] = Quantity::constant(spawner == "on_collision" ? 80 : 180);
    child.initial["size"] = Quantity::constant(0.05);
    if (!std::get<Quantity>(parent.initial["color"]).is_expression()) {
        child.initial["color"] = parent.initial["color"];
    }
    return child;
}

void drop_need_for_parent(Emitter& emitter) {
    for (Module& spawner : emitter.spawn) {
        if (spawner.type->needs_parent()) {
            Module burst{"burst"};
            burst.id.clear();
            if (spawner.type->built_in()) {
                burst["count"] = spawner[spawner.type->births->amount];
            }
            spawner = std::move(burst);
        }
    }
}

/// Leaves its names as they are.
bool put(Effect& effect, Emitter emitter, const Berth& berth) {
    const Location beside = locate(effect.emitters, berth.emitter);
    Emitters* siblings =
        berth.side == Side::Under ? children_of(effect, berth.emitter) : beside.siblings;
    if (siblings == nullptr) {
        return false;
    }
    if (siblings == &effect.emitters) {
        drop_need_for_parent(emitter);
    }
    siblings->insert(berth.side == Side::Under
                         ? siblings->end()
                         : beside.emitter + (berth.side == Side::After ? 1 : 0),
                     std::move(emitter));
    return true;
}

/// The list that holds such a module, or null for a shape.
template <class AnEffect>
auto* list_for(AnEffect& effect, const std::string& id, const ModuleType& type) {
    auto* emitter = find_emitter(effect, id);
    return emitter == nullptr             ? &effect.modules
           : slots::spawn.takes(type)     ? &emitter->spawn
           : slots::modules.takes(type)   ? &emitter->modules
           : slots::renderers.takes(type) ? &emitter->renderers
                                          : nullptr;
}

template <class Item>
bool swap_along(std::vector<Item>& list, const std::string& id, int direction) {
    const auto item = std::ranges::find(list, id, &Item::id);
    if (item == (direction < 0 ? list.begin() : list.end() - 1)) {
        return false;
    }
    std::iter_swap(item, item + direction);
    return true;
}

std::vector<Module>* list_holding(Effect& effect, const Address& what) {
    const Module* module = find_module(effect, what);
    return module != nullptr ? list_for(effect, what.emitter, *module->type) : nullptr;
}

} // namespace

Effect starter_effect() {
    Effect effect;
    add_emitter(effect, "");
    return effect;
}

std::optional<std::string> add_emitter(Effect& effect, const std::string& parent,
                                       std::string_view spawner) {
    const Emitter* found = find_emitter(effect, parent);
    return insert_emitter(
        effect, found != nullptr ? starter_child(*found, spawner) : starter_emitter(), {parent});
}

std::optional<std::string> insert_emitter(Effect& effect, Emitter emitter, const Berth& berth) {
    make_distinct(emitter, effect);
    const std::string id = emitter.id;
    Effect edited = effect;
    return put(edited, std::move(emitter), berth) && accept(effect, std::move(edited))
               ? std::optional{id}
               : std::nullopt;
}

bool move_emitter(Effect& effect, const std::string& id, const Berth& berth) {
    Effect edited = effect;
    const Location found = locate(edited.emitters, id);
    if (!found) {
        return false;
    }
    Emitter moved = std::move(*found.emitter);
    found.siblings->erase(found.emitter);
    // An emitter's own descendants went with it, so none of them can be found as its berth.
    return put(edited, std::move(moved), berth) && accept(effect, std::move(edited));
}

const Slot* slot_for(const Effect& effect, const std::string& emitter, const ModuleType& type) {
    if (type.needs_parent() && find_parent(effect, emitter) == nullptr) {
        return nullptr;
    }
    const std::vector<Module>* list = list_for(effect, emitter, type);
    for (const Slot* slot : emitter.empty() ? std::vector{&slots::effect_modules}
                                            : std::vector{&slots::spawn, &slots::shape,
                                                          &slots::modules, &slots::renderers}) {
        if (slot->takes(type) && (list == nullptr || list->size() < slot->most)) {
            return slot;
        }
    }
    return nullptr;
}

std::optional<Address> add_module(Effect& effect, const std::string& emitter, Module module) {
    if (slot_for(effect, emitter, *module.type) == nullptr) {
        return {};
    }
    module.id.clear();
    std::vector<Module>* list = list_for(effect, emitter, *module.type);
    const Module& added = list != nullptr
                              ? list->emplace_back(std::move(module))
                              : find_emitter(effect, emitter)->shape = std::move(module);
    assign_missing_ids(effect);
    return Address{emitter, added.id};
}

std::optional<Address> duplicate(Effect& effect, const Address& what) {
    if (const Module* module = find_module(effect, what)) {
        return add_module(effect, what.emitter, *module);
    }
    const Emitter* emitter = find_emitter(effect, what.emitter);
    const auto id = emitter != nullptr
                        ? insert_emitter(effect, *emitter, {what.emitter, Side::After})
                        : std::nullopt;
    return id ? std::optional{Address{*id}} : std::nullopt;
}

void remove(Effect& effect, const Address& what) {
    if (std::vector<Module>* list = list_holding(effect, what)) {
        list->erase(std::ranges::find(*list, what.module, &Module::id));
    } else if (const Location found = locate(effect.emitters, what.emitter);
               found && what.module.empty()) {
        found.siblings->erase(found.emitter);
    }
}

bool shift(Effect& effect, const Address& what, int direction) {
    if (std::vector<Module>* list = list_holding(effect, what)) {
        return swap_along(*list, what.module, direction);
    }
    const Location found = locate(effect.emitters, what.emitter);
    return found && what.module.empty() && swap_along(*found.siblings, what.emitter, direction);
}

std::string asset_name(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code error;
    const auto relative = std::filesystem::proximate(file, folder, error);
    return (error ? file : relative).generic_string();
}

} // namespace mote::editor
