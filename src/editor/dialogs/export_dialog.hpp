#pragma once

#include "editor/app/workspace.hpp"
#include "editor/dialogs/export_player.hpp"
#include "editor/dialogs/export_task.hpp"
#include "editor/widgets/parameter_form.hpp"

namespace mote::editor {

/// The dialog in which the user chooses a target and its settings, previews the result and exports.
class ExportDialog {
public:
    explicit ExportDialog(Workspace& workspace)
        : workspace_(workspace), form_{workspace.preferences.export_folder} {}

    void draw(bool open);
    [[nodiscard]] bool shown() const { return shown_; }

private:
    void target_list();
    void settings();
    void destination();
    void live_link_row();
    void draw_result(const std::optional<Result<ExportSummary>>& result) const;
    void buttons(const ExportTask::State& state, bool busy);
    void start(bool dry_run);
    [[nodiscard]] ExportRequest request() const;
    [[nodiscard]] std::string& folder();

    Workspace& workspace_;
    FormState form_;
    bool shown_ = false;
    std::size_t target_ = 0;
    std::map<std::pair<std::filesystem::path, std::string>, std::string>
        folders_; ///< Keyed by the effect's folder and the default name.
    bool overwrite_ = false;
    bool links_ = true;        ///< The Live link checkbox.
    bool awaits_link_ = false; ///< Whether the task's folder is to be linked if it succeeds.

    std::optional<ExportTask> task_;
    ExportPlayer player_;
};

} // namespace mote::editor
