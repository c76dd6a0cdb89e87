#include "editor/files/crash_recovery.hpp"

#include "core/paths.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

namespace mote::editor {

bool CrashRecovery::autosave() {
    const Result<> saved = autosave_.save(workspace_.document);
    if (!saved) {
        workspace_.notify("Autosave failed: " + to_string(saved.error()), true);
    }
    return !saved;
}

void CrashRecovery::recover() {
    auto document = abandoned_->recover();
    if (!document) {
        failure_ = to_string(document.error().front());
        return;
    }
    workspace_.replace_document(std::move(*document));
    workspace_.requested_dialog.reset();
    // The old autosave is removed only once a new one has been written.
    if (autosave_.save(workspace_.document)) {
        abandoned_->discard();
    }
    abandoned_.reset();
}

void CrashRecovery::draw() {
    constexpr const char* title = "Recover unsaved work?";
    if (!abandoned_) {
        return;
    }
    if (!ImGui::IsPopupOpen(title)) {
        ImGui::OpenPopup(title);
    }
    if (!begin_modal(title)) {
        return;
    }
    const std::filesystem::path origin = abandoned_->origin();
    if (name_.empty()) {
        name_ = abandoned_->recover()
                    .map([](const Document& saved) { return saved.title(); })
                    .value_or("Untitled");
    }
    wrapped_text(fmt::format("Mote closed unexpectedly with unsaved changes to {}.",
                             origin.has_filename()
                                 ? to_utf8(origin)
                                 : fmt::format("“{}”, which had no file yet", name_)),
                 theme::text, em(26));
    if (!failure_.empty()) {
        wrapped_text(failure_, theme::warning, em(26));
    }
    ImGui::Spacing();
    if (button("Recover", em(8)) || pressed(Key::Enter)) {
        recover();
    }
    ImGui::SameLine();
    if (button("Discard", em(8)) && abandoned_) {
        abandoned_->discard();
        abandoned_ = Autosave::find_abandoned(folder_);
        failure_.clear();
        name_.clear();
    }
    ImGui::SameLine();
    if (button("Ask next time", em(8)) || pressed(Key::Escape)) {
        abandoned_.reset();
    }
    if (!abandoned_) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace mote::editor
