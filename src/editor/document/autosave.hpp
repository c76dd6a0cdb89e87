#pragma once

#include "core/files.hpp"
#include "editor/document/document.hpp"

namespace mote::editor {

[[nodiscard]] inline std::filesystem::path recovery_folder() {
    return settings_folder() / "recovery";
}

/// A folder that holds one tab's unsaved work. The window keeps the folder locked, so an
/// unlocked one was left by a crash.
class Autosave {
public:
    /// Chooses a new folder under `root`. Nothing is written until there is unsaved work.
    explicit Autosave(const std::filesystem::path& root);
    /// Returns the latest autosave that a crash has left under `root`, and locks it for the caller.
    [[nodiscard]] static std::optional<Autosave> find_abandoned(const std::filesystem::path& root);

    /// Writes the document if it has unsaved changes, and otherwise discards the autosave.
    [[nodiscard]] Result<> save(const Document& document);
    void discard();

    /// Returns the autosaved effect, as an unsaved change to its original file.
    [[nodiscard]] Result<Document> recover() const;
    /// Returns the file that was being edited or, for an untitled effect, its folder with a
    /// trailing separator.
    [[nodiscard]] std::filesystem::path origin() const;
    [[nodiscard]] std::filesystem::path effect_file() const { return folder_ / "effect.json"; }

private:
    Autosave(std::filesystem::path folder, FileLock lock)
        : folder_(std::move(folder)), lock_(std::move(lock)) {}

    std::filesystem::path folder_;
    std::optional<FileLock> lock_;
    std::optional<Effect> saved_;
};

} // namespace mote::editor
