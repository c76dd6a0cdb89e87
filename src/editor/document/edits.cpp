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

Emitter starter_child() {
    Emitter child = starter_emitter();
    child.name = "child";
    child.spawn = {Module{"on_death"}};
    child.initial["lifetime"] = between(0.3, 0.6);
    child.initial["speed"] = between(0.3, 1);
    child.initial["spread"] = Quantity::constant(180);
    child.initial["size"] = Quantity::constant(0.04);
    child.initial["color"] = Quantity::constant({0.5, 1.5, 4, 1});
    return child;
}

void drop_need_for_parent(Emitter& emitter) {
    for (Module& spawner : emitter.spawn) {
        if (spawner.type->needs_parent()) {
            Module burst = new_module(find_module_type("burst"));
            if (spawner.type->built_in()) {
                burst["count"] = spawner[spawner.type->births->amount];
            }
            spawner = std::move(burst);
        }
    }
}

} // namespace

Effect starter_effect() {
    Effect effect;
    add_emitter(effect, "");
    return effect;
}

std::optional<std::string> add_emitter(Effect& effect, const std::string& parent) {
    Effect edited = effect;
    Emitters* siblings = children_of(edited, parent);
    if (siblings == nullptr) {
        return {};
    }
    Emitter added = parent.empty() ? starter_emitter() : starter_child();
    make_distinct(added, effect);
    siblings->push_back(added);
    return accept(effect, std::move(edited)) ? std::optional{added.id} : std::nullopt;
}

std::optional<std::string> duplicate_emitter(Effect& effect, const std::string& id) {
    Effect edited = effect;
    const Location original = locate(edited.emitters, id);
    if (!original) {
        return {};
    }
    Emitter copy = *original.emitter;
    make_distinct(copy, effect);
    original.siblings->insert(original.emitter + 1, copy);
    return accept(effect, std::move(edited)) ? std::optional{copy.id} : std::nullopt;
}

void remove_emitter(Effect& effect, const std::string& id) {
    if (const Location found = locate(effect.emitters, id)) {
        found.siblings->erase(found.emitter);
    }
}

bool shift_emitter(Effect& effect, const std::string& id, int direction) {
    const Location found = locate(effect.emitters, id);
    if (!found ||
        found.emitter == (direction < 0 ? found.siblings->begin() : found.siblings->end() - 1)) {
        return false;
    }
    std::iter_swap(found.emitter, found.emitter + direction);
    return true;
}

bool can_reparent(const Effect& effect, const std::string& id, const std::string& parent) {
    Effect trial = effect;
    return reparent_emitter(trial, id, parent);
}

bool reparent_emitter(Effect& effect, const std::string& id, const std::string& parent) {
    Effect edited = effect;
    const Location found = locate(edited.emitters, id);
    if (!found || found.siblings == children_of(edited, parent)) {
        return false;
    }
    Emitter moved = std::move(*found.emitter);
    found.siblings->erase(found.emitter);

    // An emitter's own descendants went with it, so none of them can be found as its parent.
    Emitters* siblings = children_of(edited, parent);
    if (siblings == nullptr) {
        return false;
    }
    if (parent.empty()) {
        drop_need_for_parent(moved);
    }
    siblings->push_back(std::move(moved));
    return accept(effect, std::move(edited));
}

Module new_module(const ModuleTypePtr& type) {
    Module module{type};
    module.id.clear();
    return module;
}

} // namespace mote::editor
