#include "editor/panels/library_panel.hpp"

#include "core/paths.hpp"
#include "editor/commands/commands.hpp"
#include "editor/files/file_commands.hpp"
#include "editor/shell/theme.hpp"
#include "editor/widgets/drag_payloads.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// Until a folder is chosen, the project is the effect's own folder. An effect that has no file has
/// none, since the working folder may be the whole of the user's home.
std::filesystem::path project_folder(const Workspace& workspace) {
    const std::filesystem::path& chosen = workspace.preferences.project_folder;
    return chosen.empty() && workspace.document.path() ? workspace.document.folder() : chosen;
}

const char* icon_of(FileKind kind) {
    return kind == FileKind::Effect ? icon::effect
           : kind == FileKind::Mesh ? icon::cube
                                    : icon::picture;
}

} // namespace

bool LibraryPanel::poll(const Workspace& workspace) {
    const std::filesystem::path folder = project_folder(workspace);
    return !folder.empty() && watcher_.poll(folder, Window::now());
}

void LibraryPanel::toolbar(Workspace& workspace, const std::filesystem::path& folder) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - 4 * ImGui::GetFrameHeight() -
                            em(0.2F));
    text_box("##search", filter_.query, "Search");
    ImGui::SameLine(0, em(0.2F));
    for (const auto& [kind, tip] : {std::pair{FileKind::Effect, "Show only effects"},
                                    {FileKind::Texture, "Show only textures"},
                                    {FileKind::Mesh, "Show only meshes"}}) {
        if (icon_button(icon_of(kind), tip, filter_.kind == kind ? theme::accent : theme::faint)) {
            filter_.kind = filter_.kind == kind ? std::nullopt : std::optional{kind};
        }
        ImGui::SameLine(0, 0);
    }
    if (icon_button(icon::folder, "Choose the project's folder", theme::faint)) {
        dialog_.open({.title = "Choose the project's folder",
                      .purpose = FileDialog::Purpose::Folder,
                      .folder = folder.empty() ? workspace.document.folder() : folder,
                      .resume = false});
    }
    if (const auto chosen = dialog_.draw()) {
        workspace.preferences.project_folder = *chosen;
    }
    if (filter_.users_of) {
        ImGui::AlignTextToFramePadding();
        text(shortened("Effects that use " + to_utf8(filter_.users_of->filename()),
                       ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()),
             theme::accent);
        align_right(1);
        if (icon_button(icon::close, "Show every file")) {
            filter_.users_of.reset();
        }
    }
}

void LibraryPanel::update_matches() {
    if (matched_index_ == watcher_.index() && matched_filter_ == filter_) {
        return;
    }
    matched_index_ = watcher_.index();
    matched_filter_ = filter_;
    matches_ = filter_.users_of ? matched_index_->users_of(*filter_.users_of)
                                : matched_index_->search(filter_.query);
    std::erase_if(matches_, [&](std::size_t index) {
        const FileKind kind = matched_index_->files[index].kind;
        return !filter_.users_of && filter_.kind.value_or(kind) != kind;
    });
}

void LibraryPanel::file_menu(const ProjectFile& file, Workspace& workspace, Commands& commands,
                             FileCommands& files) {
    if (file.kind == FileKind::Effect) {
        if (menu_item("Open")) {
            files.open(file.path);
        }
        if (menu_item("Link into this effect")) {
            commands.request([&workspace, path = file.path] { workspace.link(path, {}); });
        }
    } else if (menu_item("Use in this effect…")) {
        workspace.dropped_assets.push_back(file.path);
    }
    if (menu_item("Where is this used?")) {
        filter_.users_of = file.path;
    }
    close_on_escape();
}

void LibraryPanel::file_tile(const ProjectFile& file, glm::vec2 size, Workspace& workspace,
                             Commands& commands, FileCommands& files) {
    const Scope scope{file.name};
    const std::string caption =
        to_utf8(file.kind == FileKind::Effect ? file.path.stem() : file.path.filename());
    tile(caption, size, thumbnails_.find(file.path, file.kind, file.stamp), false, false);
    const glm::vec2 corner = Rect::of_item().min + em(0.2F);
    paint::text({corner, corner + em(1.2F)},
                file.error.empty() ? icon_of(file.kind) : icon::warning,
                file.error.empty() ? theme::faint : theme::warning, 0.5F);
    tooltip(file.error.empty() ? file.name : file.name + '\n' + file.error);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
        file.kind == FileKind::Effect) {
        files.open(file.path);
    }
    drag_source(payloads::file, to_utf8(file.path), caption);
    if (ImGui::BeginPopupContextItem("menu")) {
        file_menu(file, workspace, commands, files);
        ImGui::EndPopup();
    }
}

void LibraryPanel::draw(Workspace& workspace, Commands& commands, FileCommands& files) {
    const std::filesystem::path folder = project_folder(workspace);
    poll(workspace);
    toolbar(workspace, folder);
    const float width = ImGui::GetContentRegionAvail().x;
    if (folder.empty() || watcher_.index() == nullptr) {
        wrapped_text(folder.empty() ? "Click the folder button to choose your project's folder."
                                    : "Listing the folder…",
                     theme::faint, width);
        return;
    }
    update_matches();
    if (matched_index_->is_partial) {
        wrapped_text(fmt::format("Only the first {} files were listed. Choose a smaller folder.",
                                 with_commas(ProjectIndex::max_entries)),
                     theme::warning, width);
    }
    if (matches_.empty()) {
        const char* note =
            filter_.users_of ? "No effect in the project uses it." : "Nothing matches.";
        wrapped_text(note, theme::faint, width);
        automation::register_item(note);
    }
    ImGui::BeginChild("files", {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const glm::vec2 gap = vec(ImGui::GetStyle().ItemSpacing);
    const float room = ImGui::GetContentRegionAvail().x + gap.x;
    const auto columns = static_cast<std::size_t>(std::max(room / em(6.5F), 1.0F));
    const glm::vec2 size =
        glm::floor((room / static_cast<float>(columns) - gap.x) * glm::vec2{1, 9.0F / 16});
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>((matches_.size() + columns - 1) / columns),
               tile_size(size).y + gap.y);
    while (rows.Step()) {
        const std::size_t end =
            std::min(static_cast<std::size_t>(rows.DisplayEnd) * columns, matches_.size());
        for (auto at = static_cast<std::size_t>(rows.DisplayStart) * columns; at < end; ++at) {
            if (at % columns > 0) {
                ImGui::SameLine();
            }
            file_tile(matched_index_->files[matches_[at]], size, workspace, commands, files);
        }
    }
    ImGui::EndChild();
}

} // namespace mote::editor
