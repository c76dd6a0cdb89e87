#pragma once

#include "editor/app/workspace.hpp"
#include "editor/dialogs/export_dialog.hpp"
#include "editor/dialogs/variations_dialog.hpp"
#include "editor/document/autosave.hpp"
#include "editor/panels/timeline.hpp"
#include "editor/panels/viewport.hpp"

namespace mote::editor {

/// One open effect, with the state that each panel keeps for it.
struct EffectTab {
    EffectTab(gpu::Device& device, BackgroundLoader& loader, Preferences& preferences,
              Notice& notice, Document document, std::optional<std::uint32_t> seed)
        : workspace(device, preferences, notice, std::move(document), seed, &loader) {}
    EffectTab(const EffectTab&) = delete;
    EffectTab& operator=(const EffectTab&) = delete;
    ~EffectTab() = default;

    Workspace workspace;
    Autosave autosave{recovery_folder()};
    FormState form_state{workspace.preferences.asset_folder};
    ViewportPanel viewport{workspace};
    TimelinePanel timeline{workspace};
    VariationsDialog variations{workspace};
    ExportDialog export_dialog{workspace};
    int id = 0; ///< Unique among the window's tabs, and never used again.
};

} // namespace mote::editor
