#include "editor/widgets/file_dialog.hpp"

#include "core/names.hpp"
#include "core/paths.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace mote::editor {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, const std::vector<std::string>& extensions) {
    return std::ranges::count(extensions, lower_case(to_utf8(path.extension()))) > 0;
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "/";
}

} // namespace

/// Linux has no dialog that every desktop offers, so this one is drawn with Dear ImGui.
class FileDialog::Dialog {
public:
    Dialog(Request request, const fs::path& folder) : request_(std::move(request)) {
        enter(folder);
        ImGui::OpenPopup(request_.title.c_str());
    }

    [[nodiscard]] std::optional<fs::path> draw();

private:
    struct Entry {
        bool is_file;
        std::string name;
    };

    void enter(const fs::path& folder);
    void make_folder();
    [[nodiscard]] bool can_open_folder(const fs::path& folder) const;
    /// Returns whether an entry was double-clicked.
    bool draw_entries();
    [[nodiscard]] std::optional<fs::path> submit();

    Request request_;
    std::vector<Entry> entries_;
    std::string notice_;
    fs::path replacing_; ///< The file that the user has been warned about.
    bool focus_name_ = false;
};

void FileDialog::open(const Request& request) {
    dialog_ = std::make_shared<Dialog>(request, first_folder(request));
}

std::optional<fs::path> FileDialog::draw() {
    auto chosen = dialog_ ? dialog_->draw() : std::nullopt;
    if (chosen) {
        last_folder_ = chosen->lexically_normal().parent_path();
    }
    return chosen;
}

void FileDialog::Dialog::enter(const fs::path& folder) {
    std::error_code error;
    const fs::path resolved = fs::weakly_canonical(folder, error);
    request_.folder = error ? folder : resolved;
    entries_.clear();
    for (fs::directory_iterator entry{request_.folder, error};
         !error && entry != fs::directory_iterator{}; entry.increment(error)) {
        std::error_code ignored;
        const bool is_file = !entry->is_directory(ignored);
        std::string name = to_utf8(entry->path().filename());
        if (!name.starts_with('.') && (!is_file || has_extension(name, request_.extensions))) {
            entries_.push_back({is_file, std::move(name)});
        }
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple{entry.is_file, lower_case(entry.name)};
    });
    notice_ = error ? "Cannot list this folder: " + error.message() : "";
    replacing_.clear();
    focus_name_ = true;
}

void FileDialog::Dialog::make_folder() {
    const fs::path folder = request_.folder / request_.name;
    std::error_code error;
    if (has_extension(folder, request_.extensions) || request_.name.empty()) {
        notice_ = "Type the new folder's name first.";
    } else if (fs::create_directories(folder, error); error) {
        notice_ = "Cannot make the folder: " + error.message();
    } else {
        request_.name.clear();
        enter(folder);
    }
}

bool FileDialog::Dialog::can_open_folder(const fs::path& folder) const {
    std::error_code ignored;
    return !request_.folder_marker.empty() && fs::exists(folder / request_.folder_marker, ignored);
}

std::optional<fs::path> FileDialog::Dialog::submit() {
    std::error_code ignored;
    const std::string& name = request_.name;
    fs::path path =
        name.starts_with("~/") ? home_folder() / name.substr(2) : request_.folder / name;
    focus_name_ = true;
    if (request_.purpose == Purpose::Folder) {
        return path;
    }
    if (fs::is_directory(path, ignored)) {
        // A trailing slash, or "..", browses into the folder instead of opening it.
        if (can_open_folder(path) && !name.ends_with('/') && !name.ends_with("..")) {
            return path;
        }
        request_.name.clear();
        enter(path);
        return {};
    }
    if (request_.purpose == Purpose::Save) {
        path += has_extension(path, request_.extensions) ? "" : request_.extensions.front();
        if (!fs::is_directory(path.parent_path(), ignored)) {
            notice_ = "There is no such folder.";
            return {};
        }
        if (fs::exists(path, ignored) && std::exchange(replacing_, path) != path) {
            notice_ = to_utf8(path.filename()) + " already exists. Replace it?";
            return {};
        }
    } else if (!fs::exists(path, ignored) &&
               !fs::exists(path += request_.extensions.front(), ignored)) {
        notice_ = "There is no file of that name.";
        return {};
    }
    return path;
}

bool FileDialog::Dialog::draw_entries() {
    bool confirmed = false;
    std::optional<fs::path> entered;
    begin_padded_child("entries", {em(36), em(17)});
    for (const Entry& entry : entries_) {
        const Scope scope{entry.name};
        if (list_row(fmt::format("{}  {}", entry.is_file ? icon::file : icon::folder, entry.name),
                     entry.name == request_.name,
                     ImGuiSelectableFlags_AllowDoubleClick | keeps_popup_open)) {
            const bool double_clicked = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
            if (entry.is_file) {
                request_.name = entry.name;
                confirmed = double_clicked;
            } else if (double_clicked) {
                entered = request_.folder / entry.name;
            } else if (can_open_folder(request_.folder / entry.name)) {
                request_.name = entry.name;
            }
        }
    }
    ImGui::EndChild();
    if (entered) {
        if (can_open_folder(*entered)) {
            request_.name.clear();
        }
        enter(*entered);
    }
    return confirmed;
}

std::optional<fs::path> FileDialog::Dialog::draw() {
    if (!ImGui::IsPopupOpen(request_.title.c_str()) || !begin_modal(request_.title.c_str())) {
        return {};
    }
    if (icon_button(icon::up, "Parent folder")) {
        enter(request_.folder.parent_path());
    }
    ImGui::SameLine();
    if (icon_button(icon::home, "Home folder")) {
        enter(home_folder());
    }
    ImGui::SameLine();
    if (request_.purpose != Purpose::Open) {
        if (icon_button(icon::add, "Create a folder with the name typed below")) {
            make_folder();
        }
        ImGui::SameLine();
    }
    wrapped_text(to_utf8(request_.folder), theme::label, em(30));

    const std::string name_before = request_.name;
    bool submitted = draw_entries();
    if (std::exchange(focus_name_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(em(36));
    submitted |= text_box("##name", request_.name, "A name, or a whole path",
                          ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (request_.name != name_before) {
        notice_.clear();
        replacing_.clear();
    }

    const char* verb = request_.purpose == Purpose::Open     ? "Open"
                       : request_.purpose == Purpose::Folder ? "Choose"
                       : replacing_.empty()                  ? "Save"
                                                             : "Replace";
    submitted |= button(verb, em(6));
    ImGui::SameLine();
    const bool cancelled = button("Cancel", em(6)) || pressed(Key::Escape);
    ImGui::SameLine();
    wrapped_text(notice_, theme::warning, em(23));

    auto chosen = submitted ? submit() : std::nullopt;
    if (chosen || cancelled) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return chosen;
}

} // namespace mote::editor
