#pragma once

#include "core/result.hpp"

#include <filesystem>
#include <vector>

namespace mote::editor {

/// What the editor remembers from one run to the next. Panels are measured in font heights.
struct Preferences {
    double interface_scale = 1;
    double left_width = 15;
    double right_width = 26;
    double timeline_height = 10.5;
    double notes_height = 13;
    double window_width = 0; ///< In the screen's units. Zero leaves it to the editor.
    double window_height = 0;
    double move_snap = 0.25;
    double turn_snap = 15;
    double scale_snap = 0.1;
    double checkpoint_mib = 512;
    bool snapping = false;
    bool welcomed = false; ///< Whether the presets have been shown.
    std::vector<std::filesystem::path> recent_files;

    void note_recent(const std::filesystem::path& file);

    bool operator==(const Preferences&) const = default;
};

/// Where they are kept. Keys that it does not know are passed over, and a file that cannot be read
/// is left as it is.
class SettingsFile {
public:
    explicit SettingsFile(std::filesystem::path file);

    [[nodiscard]] const Preferences& preferences() const { return kept_; }
    [[nodiscard]] const Diagnostics& faults() const { return faults_; }
    /// Writes them if they have changed. A failure costs only the memory of them.
    void keep(const Preferences& preferences);

private:
    std::filesystem::path file_;
    Preferences kept_;
    Diagnostics faults_;
};

} // namespace mote::editor
