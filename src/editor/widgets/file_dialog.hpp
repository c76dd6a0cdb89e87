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
    };

    void open(Request request);
    /// Gives the path in the frame in which it is chosen.
    [[nodiscard]] std::optional<std::filesystem::path> draw();
    [[nodiscard]] bool is_open() const;

private:
    struct Entry {
        bool is_file;
        std::string name;
    };

    void enter(const std::filesystem::path& folder);
    void make_folder();
    /// Gives whether an entry was double-clicked.
    bool draw_entries();
    [[nodiscard]] std::optional<std::filesystem::path> submit();

    Request request_;
    std::vector<Entry> entries_;
    std::string notice_;
    std::filesystem::path replacing_; ///< The file that the user has been warned about.
    bool focus_name_ = false;
};

} // namespace mote::editor
