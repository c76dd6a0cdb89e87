#include "editor/files/file_commands.hpp"

#include "core/files.hpp"
#include "core/names.hpp"
#include "core/paths.hpp"
#include "editor/widgets/basics.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/json/parse.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace mote::editor {
namespace {

namespace fs = std::filesystem;

constexpr const char* unsaved_title = "Unsaved changes";
constexpr const char* comments_title = "The file has comments";

/// A copy of a bundle's effect is named after the effect, unless it is to replace the original.
std::string file_name_for(const Workspace& workspace) {
    const Document& document = workspace.document;
    return document.path() &&
                   (document.path()->filename() != bundle_definition || document.changed_on_disk())
               ? to_utf8(document.path()->filename())
               : file_stem_for(workspace.effect_name()) + ".json";
}

} // namespace

void FileCommands::start_from(Effect effect) {
    confirm_discard_then(
        [this, effect = std::move(effect)] { workspace_.replace_document(Document{effect}); });
}

void FileCommands::open() {
    confirm_discard_then([this] {
        dialog_.open({.title = "Open an effect",
                      .extensions = {".json"},
                      .folder = workspace_.document.folder(),
                      .folder_marker = std::string{bundle_definition}});
        on_chosen_ = [this](const fs::path& path) { read(path); };
    });
}

void FileCommands::open(const fs::path& path) {
    confirm_discard_then([this, path] { read(path); });
}

void FileCommands::read(const fs::path& path) {
    if (auto document = Document::open(path)) {
        workspace_.replace_document(std::move(*document));
    } else {
        show_error("The effect was not opened", document.error());
    }
}

void FileCommands::save() {
    requested_ = [this] { save_then({}); };
}

void FileCommands::save_as() {
    requested_ = [this] { ask_for_name({}); };
}

void FileCommands::quit() {
    confirm_discard_then([this] { quitting_ = true; });
}

void FileCommands::confirm_discard_then(Action action) {
    requested_ = [this, action = std::move(action)] {
        workspace_.document.check_file_exists();
        if (workspace_.document.modified()) {
            after_discarding_ = action;
            ImGui::OpenPopup(unsaved_title);
        } else {
            action();
        }
    };
}

void FileCommands::save_then(Action after) {
    const std::optional<fs::path> path = workspace_.document.path();
    if (workspace_.document.changed_on_disk()) {
        ask_for_name(std::move(after),
                     "Another program has changed the file. Replace it, or save as");
    } else if (path) {
        write(*path, after);
    } else {
        ask_for_name(std::move(after));
    }
}

void FileCommands::ask_for_name(Action after, const char* title) {
    dialog_.open({.title = title,
                  .purpose = FileDialog::Purpose::Save,
                  .extensions = {".json"},
                  .folder = workspace_.document.folder(),
                  .name = file_name_for(workspace_),
                  .resume = !workspace_.document.path()});
    on_chosen_ = [this, after = std::move(after)](const fs::path& path) { write(path, after); };
}

void FileCommands::write(const fs::path& path, const Action& after) {
    if (json::has_comments(read_file(path, limits::file_bytes).value_or(""))) {
        overwrite_comments_ = [this, path, after] { overwrite(path, after); };
        after_saving_ = after;
        ImGui::OpenPopup(comments_title);
    } else {
        overwrite(path, after);
    }
}

void FileCommands::overwrite(const fs::path& path, const Action& after) {
    if (const Result<> saved = workspace_.document.save_as(path); !saved) {
        show_error("The effect was not saved", saved.error());
        return;
    }
    workspace_.sync_with_document();
    workspace_.in_conflict = false;
    workspace_.preferences.add_recent(*workspace_.document.path());
    workspace_.notify("Saved " + workspace_.document.title());
    workspace_.live_link.export_saved(workspace_.document, workspace_.module_policy());
    requested_ = after;
}

void FileCommands::show_error(std::string title, const Diagnostics& errors) {
    constexpr std::size_t max_shown = 6;
    const std::size_t shown = std::min(errors.size(), max_shown);
    error_title_ = std::move(title);
    error_ =
        to_string(Diagnostics{errors.begin(), errors.begin() + static_cast<std::ptrdiff_t>(shown)});
    if (shown < errors.size()) {
        error_ += fmt::format("\nAnd {} more, which mote check lists.", errors.size() - shown);
    }
    ImGui::OpenPopup(error_title_.c_str());
}

void FileCommands::draw() {
    if (const Action action = std::exchange(requested_, {})) {
        action();
    }
    draw_unsaved_prompt();
    draw_comments_prompt();
    draw_error();
    if (const auto path = dialog_.draw()) {
        // This runs in the next frame, so that the Enter key that chose the file does not also
        // dismiss an error.
        requested_ = [this, path] { on_chosen_(*path); };
    }
}

void FileCommands::draw_unsaved_prompt() {
    if (!begin_modal(unsaved_title)) {
        return;
    }
    wrapped_text(fmt::format("Save the changes to “{}” first?", workspace_.document.title()),
                 theme::text, em(22));
    ImGui::Spacing();
    const float width = em(7);
    if (button("Save", width) || pressed(Key::Enter)) {
        requested_ = [this] { save_then(after_discarding_); };
    }
    ImGui::SameLine();
    if (button("Discard", width)) {
        requested_ = after_discarding_;
    }
    ImGui::SameLine();
    if (button("Cancel", width) || pressed(Key::Escape) || requested_) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void FileCommands::draw_comments_prompt() {
    if (!begin_modal(comments_title)) {
        return;
    }
    wrapped_text("Mote cannot keep comments. Saving over this file removes them.", theme::text,
                 em(22));
    ImGui::Spacing();
    const float width = em(7);
    if (button("Save anyway", width)) {
        requested_ = overwrite_comments_;
    }
    ImGui::SameLine();
    if (button("Save as…", width)) {
        requested_ = [this] { ask_for_name(after_saving_); };
    }
    ImGui::SameLine();
    if (button("Cancel", width) || pressed(Key::Escape) || requested_) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void FileCommands::draw_error() {
    if (error_title_.empty() || !begin_modal(error_title_.c_str())) {
        return;
    }
    wrapped_text(error_, theme::text, em(34));
    ImGui::Spacing();
    if (button("Close", em(6)) || pressed(Key::Enter) || pressed(Key::Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace mote::editor
