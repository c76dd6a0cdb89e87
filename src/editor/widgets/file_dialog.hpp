#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace mote::editor {

/// Picks a file to open, a name to save as, or a folder. Call `open` and `draw` within the same
/// ImGui id.
class FileDialog {
public:
    enum class Purpose { Open, Save, Folder };

    struct Request {
        std::string title;
        Purpose purpose = Purpose::Open;
        std::vector<std::string> extensions; ///< In lower case. A save adds the first if need be.
        std::filesystem::path folder;
        std::string name;
        /// Whether to start in the last used folder, if that exists, instead of in `folder`.
        bool resume = true;
        std::string folder_marker{}; ///< A folder that holds a file of this name can be opened too.
    };

    /// The dialog stores the folder of its latest choice in `last_folder`.
    explicit FileDialog(std::filesystem::path& last_folder) : last_folder_(last_folder) {}

    void open(Request request);
    /// Returns the path in the frame in which it is chosen.
    [[nodiscard]] std::optional<std::filesystem::path> draw();
    [[nodiscard]] bool is_open() const;

private:
    struct Entry {
        bool is_file;
        std::string name;
    };

    void enter(const std::filesystem::path& folder);
    void make_folder();
    [[nodiscard]] bool can_open_folder(const std::filesystem::path& folder) const;
    /// Returns whether an entry was double-clicked.
    bool draw_entries();
    [[nodiscard]] std::optional<std::filesystem::path> submit();

    std::filesystem::path& last_folder_;
    Request request_;
    std::vector<Entry> entries_;
    std::string notice_;
    std::filesystem::path replacing_; ///< The file that the user has been warned about.
    bool focus_name_ = false;
};

} // namespace mote::editor
