#pragma once

#include "core/result.hpp"
#include "effect/model/effect.hpp"

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

namespace mote::editor {

/// The effect being edited, its file and its undo history.
class Document {
public:
    /// Creates a document without a file. Its assets are relative to `folder`, or else to the
    /// working directory.
    explicit Document(Effect effect, std::filesystem::path folder = {})
        : effect_(effect), saved_(std::move(effect)), folder_(std::move(folder)) {}
    /// Opens an effect file or a bundle's folder.
    [[nodiscard]] static Result<Document> open(const std::filesystem::path& path);

    [[nodiscard]] const Effect& effect() const { return effect_; }
    /// Returns the effect as it was last opened or saved.
    [[nodiscard]] const Effect& saved() const { return saved_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& path() const { return path_; }
    /// Returns the folder that asset paths are relative to.
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] bool modified() const { return effect_ != saved_ || file_gone_; }
    /// Returns the file's name, with the folder's name for a bundle. Without a file, returns the
    /// effect's name.
    [[nodiscard]] std::string title() const;

    /// Changes with the same label make one undo step, until `end_gesture`.
    void change(Effect effect, const std::string& label);
    void end_gesture() { in_gesture_ = false; }

    [[nodiscard]] std::optional<std::string> undo_label() const;
    [[nodiscard]] std::optional<std::string> redo_label() const;
    void undo();
    void redo();
    /// Returns the labels of all undo and redo steps, oldest first.
    [[nodiscard]] std::vector<std::string> history() const;
    [[nodiscard]] std::size_t steps_done() const { return undo_.size(); }
    void jump_to_step(std::size_t steps);

    /// Replaces a module file's type everywhere, including in the history. This does not count as
    /// an edit.
    void replace_module_type(const ModuleTypePtr& type);

    /// Returns whether another program has written the file since it was opened or saved.
    [[nodiscard]] bool changed_on_disk() const { return text_on_disk() != on_disk_; }
    [[nodiscard]] std::string text_on_disk() const;
    /// Returns the file's text as it was opened or saved. For recovered work, this is the earlier
    /// text that the work was based on.
    [[nodiscard]] const std::string& base_text() const { return on_disk_; }
    void rebase(std::string text) { on_disk_ = std::move(text); }
    /// Checks whether the file still exists, because a document whose file is gone counts as
    /// unsaved. Returns whether that state has changed.
    bool check_file_exists();
    /// Loads the file's current contents as an undo step.
    [[nodiscard]] Result<> reload();
    /// Writes the file even if nothing has changed, and rewrites asset paths for the new folder. On
    /// failure nothing changes.
    [[nodiscard]] Result<> save_as(const std::filesystem::path& path);

private:
    struct Step {
        Effect effect;
        std::string label;
    };
    using History = std::deque<Step>;

    void move_in_history(History& from, History& to);

    Effect effect_;
    Effect saved_;
    std::filesystem::path folder_;
    std::optional<std::filesystem::path> path_;
    std::string on_disk_;
    History undo_;
    History redo_;
    bool in_gesture_ = false;
    bool file_gone_ = false;
};

} // namespace mote::editor
