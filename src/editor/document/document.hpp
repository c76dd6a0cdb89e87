#pragma once

#include "core/result.hpp"
#include "effect/effect.hpp"

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

namespace mote::editor {

/// The effect being edited, its file and its undo history.
class Document {
public:
    /// One that has no file yet. Its assets are found from `folder`, or else from the working one.
    explicit Document(Effect effect, std::filesystem::path folder = {})
        : effect_(effect), saved_(std::move(effect)), folder_(std::move(folder)) {}
    [[nodiscard]] static Result<Document> open(const std::filesystem::path& path);

    [[nodiscard]] const Effect& effect() const { return effect_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& path() const { return path_; }
    /// What asset paths are relative to.
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] bool modified() const { return effect_ != saved_ || file_gone_; }
    /// Its file's name or, without one, the effect's.
    [[nodiscard]] std::string title() const {
        return path_ ? path_->filename().string() : effect_.name;
    }

    /// Changes with the same label make one undo step, until `end_gesture`.
    void change(Effect effect, const std::string& label);
    void end_gesture() { in_gesture_ = false; }

    [[nodiscard]] std::optional<std::string> undo_label() const;
    [[nodiscard]] std::optional<std::string> redo_label() const;
    void undo();
    void redo();
    /// The labels of every step, done and undone, from the oldest.
    [[nodiscard]] std::vector<std::string> history() const;
    [[nodiscard]] std::size_t steps_done() const { return undo_.size(); }
    void travel_to(std::size_t steps);

    /// Uses a module file's new version throughout, history included. That is not an edit.
    void renew(const ModuleTypePtr& type);

    /// Whether something else has written its file since it was opened or saved.
    [[nodiscard]] bool changed_on_disk() const { return text_on_disk() != on_disk_; }
    [[nodiscard]] std::string text_on_disk() const;
    /// Its file's text as it was opened or saved. Recovered work is an edit of an earlier one.
    [[nodiscard]] const std::string& base_text() const { return on_disk_; }
    void rebase(std::string text) { on_disk_ = std::move(text); }
    /// Without its file, it is the only copy, and so unsaved. Gives whether that has changed.
    bool look_for_file();
    /// Takes up its file's present contents, as an undo step.
    [[nodiscard]] Result<> reload();
    /// Always writes. Asset paths follow the file to a new folder. A failure changes nothing.
    [[nodiscard]] Result<> save_as(const std::filesystem::path& path);

private:
    struct Step {
        Effect effect;
        std::string label;
    };
    using History = std::deque<Step>;

    void travel(History& from, History& to);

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
