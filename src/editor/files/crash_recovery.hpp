#pragma once

#include "editor/app/tabs.hpp"

namespace mote::editor {

/// Autosaves each tab's unsaved work, and offers to recover the work that a crash has left on disk.
class CrashRecovery {
public:
    explicit CrashRecovery(Tabs& tabs);

    /// Call this periodically. Returns whether it has shown a failure message.
    bool autosave();
    /// Call this when the user quits, after saving or choosing not to.
    void close();

    [[nodiscard]] bool asking() const { return !abandoned_.empty(); }
    void draw();

private:
    struct Abandoned {
        Autosave autosave;
        std::string name;
        std::string failure;
    };

    void recover();

    Tabs& tabs_;
    std::vector<Abandoned> abandoned_;
};

} // namespace mote::editor
