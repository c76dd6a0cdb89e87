#pragma once

#include "core/result.hpp"
#include "editor/widgets/file_dialog.hpp"
#include "effect/model/effect.hpp"

#include <functional>

namespace mote::editor {

class Tabs;
struct Workspace;

/// New, open, save, close and quit, with the prompts that prevent loss of work. Requests take
/// effect in `draw`, after the frame's edits have reached the document.
class FileCommands {
public:
    FileCommands(Tabs& tabs, std::filesystem::path& dialog_folder)
        : tabs_(tabs), dialog_(dialog_folder) {}

    /// Opens a copy of the effect as an untitled document.
    void start_from(Effect effect);
    void open();
    void open(const std::filesystem::path& path);
    /// Asks for an effect's file or a bundle's folder.
    void choose_effect(std::string title, std::function<void(const std::filesystem::path&)> use);
    void save();
    void save_as();
    void close(std::size_t tab);
    void quit();

    void draw();
    [[nodiscard]] bool quitting() const { return quitting_; }

private:
    using Action = std::function<void()>;

    [[nodiscard]] Workspace& workspace() const;
    /// Goes to the tab to ask, if it has unsaved changes.
    void confirm_discard_then(std::size_t tab, Action action);
    void quit_from(std::size_t tab);
    void read(const std::filesystem::path& path);
    void save_then(Action after);
    void ask_for_name(Action after, const char* title = "Save the effect as");
    void write(const std::filesystem::path& path, const Action& after);
    void overwrite(const std::filesystem::path& path, const Action& after);
    void show_error(std::string title, const Diagnostics& errors);
    void draw_unsaved_prompt();
    void draw_comments_prompt();
    void draw_error();

    Tabs& tabs_;
    Action requested_;
    Action after_discarding_;
    Action overwrite_comments_;
    Action after_saving_;
    FileDialog dialog_;
    std::function<void(const std::filesystem::path&)> on_chosen_;
    std::string error_title_;
    std::string error_;

    bool quitting_ = false;
};

} // namespace mote::editor
