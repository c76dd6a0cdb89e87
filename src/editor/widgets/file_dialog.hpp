#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mote::editor {

/// Picks a file to open, a name to save as, or a folder. Call `open` and then `draw` within
/// the same ImGui id.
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

    void open(const Request& request);
    /// Returns the path in the frame in which it is chosen.
    [[nodiscard]] std::optional<std::filesystem::path> draw();

private:
    /// Each system's folder in src/platform implements this, and the public functions.
    class Dialog;

    [[nodiscard]] std::filesystem::path first_folder(const Request& request) const {
        std::error_code ignored;
        return request.resume && std::filesystem::is_directory(last_folder_, ignored)
                   ? last_folder_
                   : request.folder;
    }

    std::filesystem::path& last_folder_;
    std::shared_ptr<Dialog> dialog_;
};

} // namespace mote::editor
