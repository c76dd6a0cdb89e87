#include "editor/workspace.hpp"

#include "core/files.hpp"
#include "editor/document/edits.hpp"
#include "effect/limits.hpp"
#include "effect/module_file.hpp"

#include <algorithm>

namespace mote::editor {

Workspace::Workspace(gl::Device& device, Document first, std::optional<std::uint32_t> seed)
    : document(Effect{}), preview(device) {
    replace_document(std::move(first), seed);
}

void Workspace::commit(bool gesture_continues) {
    assign_missing_ids(draft);
    if (draft.camera != document.effect().camera) {
        camera = draft.camera;
    }
    document.change(draft, undo_label);
    if (!gesture_continues) {
        document.end_gesture();
    }
    follow_document();
}

void Workspace::follow_document() {
    draft = document.effect();
    if (find_emitter(draft, selection) == nullptr) {
        selection.clear();
    }
    preview.show(draft, document.folder(), trusted_ ? ModuleFiles::Run : ModuleFiles::Refuse);
}

void Workspace::replace_document(Document next, std::optional<std::uint32_t> seed) {
    document = std::move(next);
    const Effect& effect = document.effect();
    selection = effect.emitters.empty() ? "" : effect.emitters.front().id;
    renaming = false;
    other_sky = false;
    trusted_ = TrustedModules::of_user().covers(effect);
    module_problems.clear();
    tried_.clear();
    camera = effect.camera;
    preview.reset(seed);
    follow_document();
}

Staging Workspace::staging() const {
    Staging staging{.scenery = draft.stage, .colliders = show_colliders};
    staging.scenery.grid &= show_grid;
    staging.scenery.sky = (draft.stage.sky == Sky::Day) != other_sky ? Sky::Day : Sky::Night;
    return staging;
}

void Workspace::trust_module_files() {
    trusted_ = true;
    TrustedModules::of_user().add(draft);
}

void Workspace::add_module_file(const std::string& name) {
    const auto type = load_module_file(document.folder(), name);
    module_problems = type ? Diagnostics{} : type.error();
    bool taken = type && std::ranges::count(draft.module_files, (*type)->id, &ModuleType::id) > 0;
    for_each_module_in(
        draft, [&](const Module& module) { taken |= type && module.type->id == (*type)->id; });
    if (taken) {
        module_problems = {{name, "id", "the effect already has a module with this id",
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

void Workspace::follow_files(double now) {
    constexpr double interval = 0.4;
    if (now < files_checked_at_ + interval) {
        return;
    }
    files_checked_at_ = now;
    preview.notice_changed_assets();
    for (const ModuleTypePtr& type : needs_consent() ? ModuleFileList{} : draft.module_files) {
        std::string& tried = tried_.try_emplace(type->file, type->source).first->second;
        if (const auto source = read_file(document.folder() / type->file, limits::module_bytes);
            source && *source != tried) {
            tried = *source;
            const Result<> reloaded = reload(*type);
            module_problems = reloaded ? Diagnostics{} : reloaded.error();
            follow_document();
            trust_module_files();
        }
    }
}

} // namespace mote::editor
