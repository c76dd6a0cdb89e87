#pragma once

#include "core/result.hpp"
#include "editor/document/panel_layout.hpp"
#include "effect/model/effect.hpp"

#include <filesystem>
#include <vector>

namespace mote::editor {

struct SavedTab {
    std::filesystem::path file;
    Camera camera;
    bool is_current = false;

    bool operator==(const SavedTab&) const = default;
};

/// A value that the artist has kept, as `copy_value` writes it.
struct Favourite {
    std::string name;
    std::string value;

    bool operator==(const Favourite&) const = default;
};

inline constexpr std::size_t max_favourites = 100;

/// What the editor remembers from one run to the next. Panels are measured in font heights.
struct Preferences {
    double interface_scale = 1;
    double left_width = 15;
    double right_width = 26;
    double timeline_height = 13;
    double info_height = 13;
    double right_bottom_height = 13;
    double window_width = 0; ///< In the screen's units. Zero leaves it to the editor.
    double window_height = 0;
    double move_snap = 0.25;
    double rotate_snap = 15;
    double scale_snap = 0.1;
    double checkpoint_mib = 512;
    double frame_rate = 30; ///< For a ruler that shows frames.
    bool shows_frames = false;
    bool plays_sounds = true;
    bool snapping = false;
    bool welcomed = false; ///< Whether the preset browser has been shown.
    std::vector<std::filesystem::path> recent_files;
    // The folder in which each kind of file dialog was last used.
    std::filesystem::path effect_folder;
    std::filesystem::path asset_folder;
    std::filesystem::path export_folder;

    std::filesystem::path project_folder; ///< What the library lists.
    PanelLayout panels;
    std::vector<SavedTab> tabs;
    std::vector<Favourite> favourites;

    void add_recent(const std::filesystem::path& file);

    bool operator==(const Preferences&) const = default;
};

/// The file that stores the preferences. Unknown keys are ignored, and a file that cannot be read
/// is never overwritten.
class SettingsFile {
public:
    explicit SettingsFile(std::filesystem::path file);

    [[nodiscard]] const Preferences& preferences() const { return saved_; }
    [[nodiscard]] const Diagnostics& errors() const { return errors_; }
    /// Writes the preferences if they have changed. A failure is ignored, because it loses only the
    /// preferences.
    void save(const Preferences& preferences);

private:
    std::filesystem::path file_;
    Preferences saved_;
    Diagnostics errors_;
};

} // namespace mote::editor
