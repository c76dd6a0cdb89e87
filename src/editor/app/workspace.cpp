#include "editor/app/workspace.hpp"

#include "core/files.hpp"
#include "editor/document/trust.hpp"
#include "effect/catalogue/module_file.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/model/limits.hpp"
#include "effect/model/slots.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace mote::editor {

Workspace::Workspace(gpu::Device& device, Preferences saved_preferences, Document first,
                     std::optional<std::uint32_t> seed)
    : document(Effect{}), preferences(std::move(saved_preferences)), preview(device) {
    replace_document(std::move(first), seed);
}

void Workspace::commit(bool gesture_continues) {
    assign_missing_ids(draft);
    if (playhead_values_.commit(draft, view.auto_key)) {
        preview.transport.playing = false;
    }
    if (draft.camera != document.effect().camera) {
        view.camera = draft.camera;
    }
    document.change(draft, undo_label);
    if (!gesture_continues) {
        document.end_gesture();
        // Not during a drag or a replay, or a state would shift under the keyframe that is being
        // set.
        if (!preview.transport.progress() && state_changes_ != preview.state_changes()) {
            state_changes_ = preview.state_changes();
            place_states();
        }
    }
    sync_with_document();
}

void Workspace::sync_with_document() {
    draft = document.effect();
    if (find_module(draft, selection) == nullptr) {
        selection = {find_emitter(draft, selection.emitter) != nullptr ? selection.emitter : ""};
    }
    if (analysed_ != draft) {
        // Undoing, or reloading, can bring in code that was never agreed to.
        trusted_ = analysed_ && analysed_->module_files == draft.module_files ? trusted_
                                                                              : is_trusted(draft);
        analysed_ = draft;
        warnings = find_warnings(draft);
        place_states();
        preview_seconds = preview_duration(draft);
    }
    preview.show(draft, document.folder(), module_policy(), view.path, view.scalability);
    preview.transport.length =
        view.endless ? std::numeric_limits<double>::infinity() : preview_seconds;
    preview.transport.checkpoint_budget = static_cast<std::size_t>(preferences.checkpoint_mib)
                                          << 20U;
    preview.plays_sounds = preferences.plays_sounds;
    show_playhead_values();
}

void Workspace::place_states() {
    state_visits = expected_states(draft, state_changes_);
    activity = preview_activity(draft, state_visits);
}

void Workspace::replace_document(Document next, std::optional<std::uint32_t> seed) {
    document = std::move(next);
    const Effect& effect = document.effect();
    selection = {effect.emitters.empty() ? "" : effect.emitters.front().id};
    renaming = in_conflict = false;
    view = {
        .camera = effect.camera, .tool = view.tool, .grid = view.grid, .outlines = view.outlines};
    file_problems.clear();
    last_module_source_.clear();
    seen_on_disk_.clear();
    analysed_.reset();
    state_changes_.clear();
    if (document.path()) {
        preferences.add_recent(*document.path());
    }
    preview.reset(seed);
    sync_with_document();
}

std::string Workspace::effect_name() const {
    return name_of(draft, document.path().value_or(""));
}

SceneInputs Workspace::scene_inputs() const {
    SceneInputs scene_inputs{
        .scene = draft.scene,
        .colliders = view.colliders,
        .hidden = view.visibility.hidden(draft),
        .auxiliary_pass = view.overdraw ? std::optional{AuxiliaryPass::Overdraw} : std::nullopt};
    scene_inputs.scene.grid &= view.grid;
    scene_inputs.scene.sky =
        (draft.scene.sky == Sky::Day) != view.other_sky ? Sky::Day : Sky::Night;
    return scene_inputs;
}

void Workspace::go_to(const Address& field) {
    const Module* module = find_module(draft, field);
    const bool listed = module != nullptr && (slots::modules.accepts(*module->type) ||
                                              slots::renderers.accepts(*module->type) ||
                                              slots::spawn.accepts(*module->type));
    selection = {field.emitter, listed ? field.module : ""};
    reveal_target = field;
}

bool Workspace::is_trusted(const Effect& effect) const {
    return std::ranges::all_of(effect.module_files, [&](const ModuleTypePtr& type) {
        return trusted_sources_.contains(type->source) ||
               TrustedModules::of_user().covers({.module_files = {type}});
    });
}

void Workspace::trust_module_files() {
    trusted_ = true;
    for (const ModuleTypePtr& type : draft.module_files) {
        trusted_sources_.insert(type->source);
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
        .and_then([&](const ModuleTypePtr& reloaded_type) -> Result<> {
            if (reloaded_type->id != type.id || reloaded_type->stage != type.stage ||
                reloaded_type->needs_parent() != type.needs_parent()) {
                return fail({.file = type.file,
                             .cause = "its id or stage has changed",
                             .hint = "Put that back, and make the new module a file of its own"});
            }
            return preview.try_showing(with_module_file(draft, reloaded_type)).map([&] {
                document.replace_module_type(reloaded_type);
            });
        });
}

bool Workspace::poll_module_files() {
    bool changed = false;
    for (const ModuleTypePtr& type : needs_consent() ? ModuleFileList{} : draft.module_files) {
        std::string& last_source =
            last_module_source_.try_emplace(type->file, type->source).first->second;
        if (const auto source = read_module_source(document.folder(), type->file);
            source && *source != last_source) {
            last_source = *source;
            const Result<> reloaded = reload(*type);
            file_problems = reloaded ? Diagnostics{} : reloaded.error();
            draft = document.effect();
            trust_module_files();
            sync_with_document();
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
        notify("Reloaded " + document.title());
        sync_with_document();
    }
}

bool Workspace::poll_files() {
    preview.reload_changed_assets();
    if (document.check_file_exists()) {
        return true;
    }
    const std::string on_disk = document.text_on_disk();
    if (std::exchange(seen_on_disk_, on_disk) == on_disk) {
        return poll_module_files();
    }
    in_conflict = document.changed_on_disk() && document.modified();
    if (!in_conflict && (document.changed_on_disk() || !file_problems.empty())) {
        reload_document();
    }
    return true;
}

} // namespace mote::editor
