#include "editor/files/file_commands.hpp"

#include "core/files.hpp"
#include "core/names.hpp"
#include "core/paths.hpp"
#include "editor/app/tabs.hpp"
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

Workspace& FileCommands::workspace() const {
    return tabs_.current().workspace;
}

void FileCommands::start_from(Effect effect) {
    requested_ = [this, effect = std::move(effect)] { tabs_.add(Document{effect}); };
}

void FileCommands::choose_effect(std::string title, std::function<void(const fs::path&)> use) {
    requested_ = [this, title = std::move(title), use = std::move(use)] {
        dialog_.open({.title = title,
                      .extensions = {".json"},
                      .folder = workspace().document.folder(),
                      .folder_marker = std::string{bundle_definition}});
        on_chosen_ = use;
    };
}

void FileCommands::open() {
    choose_effect("Open an effect", [this](const fs::path& path) { read(path); });
}

void FileCommands::open(const fs::path& path) {
    requested_ = [this, path] { read(path); };
}

void FileCommands::read(const fs::path& path) {
    if (const Result<> opened = tabs_.open(path); !opened) {
        show_error("The effect was not opened", opened.error());
    }
}

void FileCommands::save() {
    requested_ = [this] { save_then({}); };
}

void FileCommands::save_as() {
    requested_ = [this] { ask_for_name({}); };
}

void FileCommands::close(std::size_t tab) {
    requested_ = [this, tab] { confirm_discard_then(tab, [this, tab] { tabs_.close(tab); }); };
}

void FileCommands::quit() {
    requested_ = [this] { quit_from(0); };
}

void FileCommands::quit_from(std::size_t tab) {
    quitting_ = tab == tabs_.all().size();
    if (!quitting_) {
        confirm_discard_then(tab, [this, tab] { quit_from(tab + 1); });
    }
}

void FileCommands::confirm_discard_then(std::size_t tab, Action action) {
    Document& document = tabs_.all()[tab]->workspace.document;
    document.check_file_exists();
    if (document.modified()) {
        tabs_.select(tab);
        after_discarding_ = std::move(action);
        ImGui::OpenPopup(unsaved_title);
    } else {
        action();
    }
}

void FileCommands::save_then(Action after) {
    const std::optional<fs::path> path = workspace().document.path();
    if (workspace().document.changed_on_disk()) {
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
                  .folder = workspace().document.folder(),
                  .name = file_name_for(workspace()),
                  .resume = !workspace().document.path()});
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
    if (tabs_.find(path).value_or(tabs_.current_index()) != tabs_.current_index()) {
        show_error("The effect was not saved",
                   {{.file = to_utf8(path),
                     .cause = "another tab has this file open",
                     .hint = "Close that tab, or choose another name"}});
        return;
    }
    if (!tabs_.find(path) && workspace().links_to(path)) {
        show_error("The effect was not saved", {{.file = to_utf8(path),
                                                 .cause = "this is the source of one of its links",
                                                 .hint = "Choose another name"}});
        return;
    }
    if (const Result<> saved = workspace().document.save_as(path); !saved) {
        show_error("The effect was not saved", saved.error());
        return;
    }
    workspace().sync_with_document();
    workspace().in_conflict = false;
    workspace().preferences.add_recent(*workspace().document.path());
    workspace().notify("Saved " + workspace().document.title());
    workspace().live_link.export_saved(workspace().document, workspace().module_policy());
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
    wrapped_text(fmt::format("Save the changes to “{}” first?", workspace().document.title()),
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
