#include "editor/document/clipboard.hpp"

#include "core/names.hpp"
#include "core/paths.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/parameter_edits.hpp"
#include "effect/catalogue/module_file.hpp"
#include "effect/io/clipboard_contents.hpp"
#include "effect/model/asset_references.hpp"
#include "effect/model/limits.hpp"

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

/// Renames each pasted parameter whose name the effect already uses for another value.
void rename_conflicting_parameters(Effect& parts, const Effect& effect) {
    std::set<std::string> taken;
    for (const NamedParameters* named : {&effect.parameters, &std::as_const(parts).parameters}) {
        for (const auto& [name, unused] : *named) {
            taken.insert(name);
        }
    }
    for (const auto& [name, parameter] : NamedParameters{parts.parameters}) {
        if (effect.parameters.contains(name) && effect.parameters.at(name) != parameter) {
            static_cast<void>(rename_parameter(parts, name, make_unique_name(name, taken)));
        }
    }
}

bool needs_parent(const Emitter& emitter) {
    return std::ranges::any_of(emitter.spawn,
                               [](const Module& spawner) { return spawner.type->needs_parent(); });
}

/// `parts` is an Effect only so that the functions that traverse effects work on it.
Result<Address> insert_parts(Effect& effect, const Effect& parts, Address destination,
                             bool as_child) {
    const Address target = destination;
    effect.parameters.insert(parts.parameters.begin(), parts.parameters.end());
    effect.module_files.insert(effect.module_files.end(), parts.module_files.begin(),
                               parts.module_files.end());
    if (effect.parameters.size() > limits::named_parameters ||
        effect.module_files.size() > limits::module_files) {
        return fail({.cause = "the effect has no room for its named parameters or module files"});
    }
    // Modules that were copied together with emitters are effect-wide modules.
    const std::string owner = parts.emitters.empty() ? target.emitter : "";
    for (const Module& module : parts.modules) {
        const auto added = add_module(effect, owner, module);
        if (!added) {
            return fail({.cause = "that module cannot go here",
                         .hint = "Select an emitter that can take it"});
        }
        destination = *added;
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
        destination = {after = *id};
    }
    return destination;
}

} // namespace

std::string copy_part(const Effect& effect, const fs::path& folder, const Address& address) {
    Effect parts{.parameters = effect.parameters, .module_files = effect.module_files};
    if (const Module* module = find_module(effect, address)) {
        parts.modules = {*module};
    } else if (const Emitter* emitter = find_emitter(effect, address.emitter)) {
        parts.emitters = {*emitter};
    } else {
        parts = effect;
    }
    drop_unused(parts);
    rewrite_paths(parts,
                  [&](const std::string& name, auto /*use*/) { return to_utf8(folder / name); });
    return to_json(
        ClipboardContents{parts.parameters, parts.modules, parts.emitters, parts.module_files});
}

Result<Address> paste_part(Effect& effect, const fs::path& folder, const Address& destination,
                           std::string_view text, bool as_child) {
    return parse_clipboard(text, effect).and_then([&](ClipboardContents contents) {
        Effect parts{.parameters = std::move(contents.parameters),
                     .module_files = std::move(contents.module_files),
                     .modules = std::move(contents.modules),
                     .emitters = std::move(contents.emitters)};
        drop_unused(parts);
        rewrite_paths(parts, [&](const std::string& name, auto /*use*/) {
            return asset_name(folder / name, folder);
        });
        rename_conflicting_parameters(parts, effect);
        Effect edited = effect;
        return insert_parts(edited, parts, destination, as_child).map([&](Address last) {
            effect = std::move(edited);
            return last;
        });
    });
}

} // namespace mote::editor
