#pragma once

#include "editor/document/recovery.hpp"
#include "editor/workspace.hpp"

namespace mote::editor {

/// Keeps unsaved work on disk, and offers back what a crash has left there.
class SafetyNet {
public:
    SafetyNet(Workspace& workspace, const std::filesystem::path& folder)
        : workspace_(workspace), folder_(folder), own_(folder),
          abandoned_(Autosave::find_abandoned(folder)) {}

    /// Call every so often. Gives whether it had to announce a failure.
    bool keep_up();
    /// Call when the user leaves, having saved or chosen not to.
    void close() { own_.discard(); }

    [[nodiscard]] bool asking() const { return abandoned_.has_value(); }
    void draw();

private:
    void recover();

    Workspace& workspace_;
    std::filesystem::path folder_;
    Autosave own_;
    std::optional<Autosave> abandoned_;
    std::string failure_;
    std::string name_; ///< Of the abandoned effect.
};

} // namespace mote::editor
