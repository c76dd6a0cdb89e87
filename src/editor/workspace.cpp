#include "editor/workspace.hpp"

#include "core/files.hpp"
#include "editor/document/trust.hpp"
#include "effect/limits.hpp"
#include "effect/module_file.hpp"
#include "effect/slots.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace mote::editor {

Workspace::Workspace(gl::Device& device, Preferences remembered, Document first,
                     std::optional<std::uint32_t> seed)
    : document(Effect{}), preferences(std::move(remembered)), preview(device) {
    replace_document(std::move(first), seed);
}

void Workspace::commit(bool gesture_continues) {
    assign_missing_ids(draft);
    if (draft.camera != document.effect().camera) {
        view.camera = draft.camera;
    }
    document.change(draft, undo_label);
    if (!gesture_continues) {
        document.end_gesture();
    }
    follow_document();
}

void Workspace::follow_document() {
    draft = document.effect();
    if (find_module(draft, selection) == nullptr) {
        selection = {find_emitter(draft, selection.emitter) != nullptr ? selection.emitter : ""};
    }
    if (analysed_ != draft) {
        // Undoing, or reloading, can bring in code that was never agreed to.
        trusted_ = analysed_ && analysed_->module_files == draft.module_files ? trusted_
                                                                              : is_trusted(draft);
        analysed_ = draft;
        doubts = doubts_about(draft);
        activity = activity_of(draft);
        showing_seconds = showing_time(draft);
    }
    preview.show(draft, document.folder(), consent(), view.path);
    preview.transport.length =
        view.endless ? std::numeric_limits<double>::infinity() : showing_seconds;
    preview.transport.checkpoint_budget = static_cast<std::size_t>(preferences.checkpoint_mib)
                                          << 20U;
}

void Workspace::replace_document(Document next, std::optional<std::uint32_t> seed) {
    document = std::move(next);
    const Effect& effect = document.effect();
    selection = {effect.emitters.empty() ? "" : effect.emitters.front().id};
    renaming = in_conflict = false;
    view = {
        .camera = effect.camera, .tool = view.tool, .grid = view.grid, .outlines = view.outlines};
    file_problems.clear();
    tried_.clear();
    seen_on_disk_.clear();
    analysed_.reset();
    if (document.path()) {
        preferences.note_recent(*document.path());
    }
    preview.reset(seed);
    follow_document();
}

Staging Workspace::staging() const {
    Staging staging{.scenery = draft.stage,
                    .colliders = view.colliders,
                    .hidden = view.mixer.hidden(draft),
                    .chart = view.overdraw ? std::optional{Chart::Layers} : std::nullopt};
    staging.scenery.grid &= view.grid;
    staging.scenery.sky = (draft.stage.sky == Sky::Day) != view.other_sky ? Sky::Day : Sky::Night;
    return staging;
}

void Workspace::go_to(const Address& field) {
    const Module* module = find_module(draft, field);
    const bool listed = module != nullptr && (slots::modules.takes(*module->type) ||
                                              slots::renderers.takes(*module->type) ||
                                              slots::spawn.takes(*module->type));
    selection = {field.emitter, listed ? field.module : ""};
    sought = field;
}

bool Workspace::is_trusted(const Effect& effect) const {
    return std::ranges::all_of(effect.module_files, [&](const ModuleTypePtr& type) {
        return agreed_.contains(type->source) ||
               TrustedModules::of_user().covers({.module_files = {type}});
    });
}

void Workspace::trust_module_files() {
    trusted_ = true;
    for (const ModuleTypePtr& type : draft.module_files) {
        agreed_.insert(type->source);
    }
    TrustedModules::of_user().add(draft);
}

void Workspace::add_module_file(const std::string& name) {
    const auto type = load_module_file(document.folder(), name);
    file_problems = type ? Diagnostics{} : type.error();
    bool taken = type && std::ranges::count(draft.module_files, (*type)->id, &ModuleType::id) > 0;
    for_each_module_in(
        draft, [&](const Module& module) { taken |= type && module.type->id == (*type)->id; });
    if (taken) {
        file_problems = {{name, "id", "the effect already has a module with this id",
                          "Change it in the header"}};
    } else if (type) {
        draft.module_files.push_back(*type);
        undo_label = "add module file";
        if (trusted_) {
            trust_module_files();
        }
    }
}

Result<> Workspace::reload(const ModuleType& type) {
    return load_module_file(document.folder(), type.file)
        .and_then([&](const ModuleTypePtr& renewed) -> Result<> {
            if (renewed->id != type.id || renewed->stage != type.stage ||
                renewed->needs_parent() != type.needs_parent()) {
                return fail({.file = type.file,
                             .cause = "its id or stage has changed",
                             .remedy = "Put that back, and make the new module a file of its own"});
            }
            return preview.try_showing(with_module_file(draft, renewed)).map([&] {
                document.renew(renewed);
            });
        });
}

bool Workspace::follow_module_files() {
    bool changed = false;
    for (const ModuleTypePtr& type : needs_consent() ? ModuleFileList{} : draft.module_files) {
        std::string& tried = tried_.try_emplace(type->file, type->source).first->second;
        if (const auto source = read_module_source(document.folder(), type->file);
            source && *source != tried) {
            tried = *source;
            const Result<> reloaded = reload(*type);
            file_problems = reloaded ? Diagnostics{} : reloaded.error();
            draft = document.effect();
            trust_module_files();
            follow_document();
            changed = true;
        }
    }
    return changed;
}

void Workspace::reload_document() {
    const Result<> reloaded = document.reload();
    file_problems = reloaded ? Diagnostics{} : reloaded.error();
    in_conflict = false;
    if (reloaded) {
        announce("Reloaded " + document.title());
        follow_document();
    }
}

bool Workspace::follow_files() {
    preview.notice_changed_assets();
    if (document.look_for_file()) {
        return true;
    }
    const std::string on_disk = document.text_on_disk();
    if (std::exchange(seen_on_disk_, on_disk) == on_disk) {
        return follow_module_files();
    }
    in_conflict = document.changed_on_disk() && document.modified();
    if (!in_conflict && (document.changed_on_disk() || !file_problems.empty())) {
        reload_document();
    }
    return true;
}

} // namespace mote::editor
