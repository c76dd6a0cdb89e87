#pragma once

#include "editor/app/workspace.hpp"
#include "editor/document/autosave.hpp"

namespace mote::editor {

/// Autosaves unsaved work, and offers to recover the work that a crash has left on disk.
class CrashRecovery {
public:
    CrashRecovery(Workspace& workspace, const std::filesystem::path& folder)
        : workspace_(workspace), folder_(folder), autosave_(folder),
          abandoned_(Autosave::find_abandoned(folder)) {}

    /// Call this periodically. Returns whether it has shown a failure message.
    bool autosave();
    /// Call this when the user quits, after saving or choosing not to.
    void close() { autosave_.discard(); }

    [[nodiscard]] bool asking() const { return abandoned_.has_value(); }
    void draw();

private:
    void recover();

    Workspace& workspace_;
    std::filesystem::path folder_;
    Autosave autosave_;
    std::optional<Autosave> abandoned_;
    std::string failure_;
    std::string name_; ///< The title of the abandoned effect.
};

} // namespace mote::editor
