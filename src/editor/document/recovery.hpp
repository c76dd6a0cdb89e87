#pragma once

#include "core/files.hpp"
#include "editor/document/document.hpp"

namespace mote::editor {

/// A folder that holds one window's unsaved work. The window keeps it locked, so one that is not
/// locked was left by a crash.
class Autosave {
public:
    /// A new one under `root`. Nothing is written until there is something to keep.
    explicit Autosave(const std::filesystem::path& root);
    /// The latest that a crash has left under `root`, which is then this caller's.
    [[nodiscard]] static std::optional<Autosave> find_abandoned(const std::filesystem::path& root);

    /// Writes the document if it has unsaved changes, and otherwise discards.
    [[nodiscard]] Result<> keep(const Document& document);
    void discard();

    /// What was kept, as an unsaved change to its file.
    [[nodiscard]] Result<Document> recover() const;
    /// The file that it was an edit of or, ending in a separator, the folder of an untitled one.
    [[nodiscard]] std::filesystem::path origin() const;
    [[nodiscard]] std::filesystem::path effect_file() const { return folder_ / "effect.json"; }

private:
    Autosave(std::filesystem::path folder, FileLock lock)
        : folder_(std::move(folder)), lock_(std::move(lock)) {}

    std::filesystem::path folder_;
    std::optional<FileLock> lock_;
    std::optional<Effect> kept_;
};

} // namespace mote::editor
