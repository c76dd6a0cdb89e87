#pragma once

#include "editor/export_task.hpp"
#include "editor/widgets/parameter_form.hpp"
#include "editor/workspace.hpp"

namespace mote::editor {

/// Chooses a target and its settings, tries them, and exports.
class ExportSheet {
public:
    explicit ExportSheet(Workspace& workspace) : workspace_(workspace) {}

    void draw(bool open);
    [[nodiscard]] bool shown() const { return shown_; }

private:
    void target_tabs();
    void settings();
    void destination();
    void film();
    void outcome(const std::optional<Result<ExportSummary>>& result) const;
    void buttons(const ExportTask::State& state, bool busy);
    void start(bool trial);
    [[nodiscard]] ExportOrder order() const;
    [[nodiscard]] std::string& folder();

    Workspace& workspace_;
    FormState form_;
    bool shown_ = false;
    std::size_t target_ = 0;
    std::map<std::pair<std::filesystem::path, std::string>, std::string>
        folders_; ///< By the effect's folder, and a default.
    bool overwrite_ = false;

    std::optional<ExportTask> task_;
    std::vector<ExportTask::Picture> pictures_;
    gl::Texture frame_;
    int backdrop_ = 0;
};

} // namespace mote::editor
