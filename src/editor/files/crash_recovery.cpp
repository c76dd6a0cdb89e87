#include "editor/files/crash_recovery.hpp"

#include "core/paths.hpp"
#include "editor/shell/imgui_compat.hpp"
#include "editor/shell/theme.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

namespace mote::editor {

CrashRecovery::CrashRecovery(Tabs& tabs) : tabs_(tabs) {
    // Each one that is found stays locked, so it is not found again.
    while (auto found = Autosave::find_abandoned(recovery_folder())) {
        const std::filesystem::path origin = found->origin();
        const auto title = [](const Document& saved) { return saved.title(); };
        std::string name = origin.has_filename()
                               ? to_utf8(origin)
                               : fmt::format("“{}”, which had no file yet",
                                             found->recover().map(title).value_or("Untitled"));
        abandoned_.insert(abandoned_.begin(), {std::move(*found), std::move(name), ""});
    }
}

bool CrashRecovery::autosave() {
    bool failed = false;
    for (const auto& tab : tabs_.all()) {
        if (const Result<> saved = tab->autosave.save(tab->workspace.document); !saved) {
            tab->workspace.notify("Autosave failed: " + to_string(saved.error()), true);
            failed = true;
        }
    }
    return failed;
}

void CrashRecovery::close() {
    for (const auto& tab : tabs_.all()) {
        tab->autosave.discard();
    }
}

void CrashRecovery::recover() {
    std::erase_if(abandoned_, [&](Abandoned& work) {
        auto document = work.autosave.recover();
        if (!document) {
            work.failure = to_string(document.error().front());
            return false;
        }
        EffectTab& tab = tabs_.add(std::move(*document));
        // The old autosave is removed only once a new one has been written.
        if (tab.autosave.save(tab.workspace.document)) {
            work.autosave.discard();
        }
        return true;
    });
}

void CrashRecovery::draw() {
    constexpr const char* title = "Recover unsaved work?";
    if (!asking()) {
        return;
    }
    if (!ImGui::IsPopupOpen(title)) {
        ImGui::OpenPopup(title);
    }
    if (!begin_modal(title)) {
        return;
    }
    wrapped_text("Mote closed unexpectedly with unsaved changes to:", theme::text, em(26));
    for (const Abandoned& work : abandoned_) {
        wrapped_text(work.name, theme::label, em(26));
        if (!work.failure.empty()) {
            wrapped_text(work.failure, theme::warning, em(26));
        }
    }
    ImGui::Spacing();
    if (button("Recover", em(8)) || pressed(Key::Enter)) {
        recover();
    }
    ImGui::SameLine();
    if (button("Discard", em(8))) {
        std::ranges::for_each(abandoned_, &Autosave::discard, &Abandoned::autosave);
        abandoned_.clear();
    }
    ImGui::SameLine();
    if (button("Ask next time", em(8)) || pressed(Key::Escape)) {
        abandoned_.clear();
    }
    if (!asking()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace mote::editor
