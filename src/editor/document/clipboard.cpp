#include "editor/document/clipboard.hpp"

#include "core/names.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/parameter_edits.hpp"
#include "effect/assets.hpp"
#include "effect/clip.hpp"
#include "effect/limits.hpp"
#include "effect/module_file.hpp"

#include <algorithm>
#include <utility>

namespace mote::editor {
namespace {

namespace fs = std::filesystem;

void drop_unused(Effect& effect) {
    std::erase_if(effect.module_files, [&](const ModuleTypePtr& type) {
        bool used = false;
        for_each_module_in(effect,
                           [&](const Module& module) { used |= same_type(module.type, type); });
        return !used;
    });
    for (const auto& [name, unused] : NamedParameters{effect.parameters}) {
        if (!is_parameter_used(effect, name)) {
            effect.parameters.erase(name);
        }
    }
}

/// A parameter whose name the effect has for another value gets a name of its own.
void keep_parameters_apart(Effect& parts, const Effect& effect) {
    std::set<std::string> taken;
    for (const NamedParameters* named : {&effect.parameters, &std::as_const(parts).parameters}) {
        for (const auto& [name, unused] : *named) {
            taken.insert(name);
        }
    }
    for (const auto& [name, parameter] : NamedParameters{parts.parameters}) {
        if (effect.parameters.contains(name) && effect.parameters.at(name) != parameter) {
            static_cast<void>(rename_parameter(parts, name, claim_name(name, taken)));
        }
    }
}

bool needs_parent(const Emitter& emitter) {
    return std::ranges::any_of(emitter.spawn,
                               [](const Module& spawner) { return spawner.type->needs_parent(); });
}

/// `parts` is an effect only so that what walks effects can walk it.
Result<Address> insert_parts(Effect& effect, const Effect& parts, Address where, bool as_child) {
    const Address target = where;
    effect.parameters.insert(parts.parameters.begin(), parts.parameters.end());
    effect.module_files.insert(effect.module_files.end(), parts.module_files.begin(),
                               parts.module_files.end());
    if (effect.parameters.size() > limits::named_parameters ||
        effect.module_files.size() > limits::module_files) {
        return fail({.cause = "the effect has no room for its named parameters or module files"});
    }
    // Beside emitters, modules are those of a whole effect.
    const std::string owner = parts.emitters.empty() ? target.emitter : "";
    for (const Module& module : parts.modules) {
        const auto added = add_module(effect, owner, module);
        if (!added) {
            return fail({.cause = "that module cannot go here",
                         .remedy = "Select an emitter that can take it"});
        }
        where = *added;
    }
    for (std::string after = target.emitter; const Emitter& emitter : parts.emitters) {
        const bool under =
            target.emitter.empty() || as_child ||
            (needs_parent(emitter) && find_parent(effect, target.emitter) == nullptr);
        const auto id = under ? insert_emitter(effect, emitter, {target.emitter, Side::Under})
                              : insert_emitter(effect, emitter, {after, Side::After});
        if (!id) {
            return fail({.cause = "the effect has no room for more emitters"});
        }
        where = {after = *id};
    }
    return where;
}

} // namespace

std::string copy_part(const Effect& effect, const fs::path& folder, const Address& what) {
    Effect parts{.parameters = effect.parameters, .module_files = effect.module_files};
    if (const Module* module = find_module(effect, what)) {
        parts.modules = {*module};
    } else if (const Emitter* emitter = find_emitter(effect, what.emitter)) {
        parts.emitters = {*emitter};
    } else {
        parts = effect;
    }
    drop_unused(parts);
    rewrite_paths(parts,
                  [&](const std::string& name, auto /*use*/) { return (folder / name).string(); });
    return to_json(Clip{parts.parameters, parts.modules, parts.emitters, parts.module_files});
}

Result<Address> paste_part(Effect& effect, const fs::path& folder, const Address& where,
                           std::string_view text, bool as_child) {
    return parse_clip(text, effect).and_then([&](Clip clip) {
        Effect parts{.parameters = std::move(clip.parameters),
                     .module_files = std::move(clip.module_files),
                     .modules = std::move(clip.modules),
                     .emitters = std::move(clip.emitters)};
        drop_unused(parts);
        rewrite_paths(parts, [&](const std::string& name, auto /*use*/) {
            return asset_name(folder / name, folder);
        });
        keep_parameters_apart(parts, effect);
        Effect edited = effect;
        return insert_parts(edited, parts, where, as_child).map([&](Address last) {
            effect = std::move(edited);
            return last;
        });
    });
}

} // namespace mote::editor
