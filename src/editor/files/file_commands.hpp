#pragma once

#include "editor/app/workspace.hpp"
#include "editor/widgets/file_dialog.hpp"

#include <functional>

namespace mote::editor {

/// New, open, save and quit, with the prompts that prevent loss of work. Requests take effect in
/// `draw`, after the frame's edits have reached the document.
class FileCommands {
public:
    explicit FileCommands(Workspace& workspace) : workspace_(workspace) {}

    /// Opens a copy of the effect as an untitled document.
    void start_from(Effect effect);
    void open();
    void open(const std::filesystem::path& path);
    void save();
    void save_as();
    void quit();

    void draw();
    [[nodiscard]] bool quitting() const { return quitting_; }

private:
    using Action = std::function<void()>;

    void confirm_discard_then(Action action);
    void read(const std::filesystem::path& path);
    void save_then(Action after);
    void ask_for_name(Action after, const char* title = "Save the effect as");
    void write(const std::filesystem::path& path, const Action& after);
    void overwrite(const std::filesystem::path& path, const Action& after);
    void show_error(std::string title, const Diagnostics& errors);
    void draw_unsaved_prompt();
    void draw_comments_prompt();
    void draw_error();

    Workspace& workspace_;
    Action requested_;
    Action after_discarding_;
    Action overwrite_comments_;
    Action after_saving_;
    FileDialog dialog_{workspace_.preferences.effect_folder};
    std::function<void(const std::filesystem::path&)> on_chosen_;
    std::string error_title_;
    std::string error_;

    bool quitting_ = false;
};

} // namespace mote::editor
