#include "core/paths.hpp"
#include "editor/app/tabs.hpp"
#include "editor/commands/commands.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/presets.hpp"
#include "export/export.hpp"

namespace mote::editor {

namespace {

void add_tab_commands(Commands& commands, Tabs& tabs, FileCommands& files) {
    const std::size_t count = tabs.all().size();
    const std::size_t current = tabs.current_index();
    const auto selecting = [&](std::size_t index) {
        return [&commands, &tabs, index] {
            commands.request_after_commit([&tabs, index] { tabs.select(index); });
        };
    };
    commands.add(
        "File",
        {{"", "Close", {ctrl('W')}, [&files, current] { files.close(current); }},
         {"", "Next effect", {{Key::PageDown, true}}, selecting((current + 1) % count), count > 1},
         {"",
          "Previous effect",
          {{Key::PageUp, true}},
          selecting((current + count - 1) % count),
          count > 1}});
    std::vector<Command> open;
    for (std::size_t index = 0; index < count; ++index) {
        open.push_back({"",
                        tabs.all()[index]->workspace.document.title(),
                        {},
                        selecting(index),
                        true,
                        index == current});
    }
    commands.add("File", std::move(open), "Open effects");
}

} // namespace

void add_file_commands(Commands& commands, Tabs& tabs, FileCommands& files) {
    Workspace& workspace = tabs.current().workspace;
    commands.add("File", {{"new", "New", {ctrl('N')}, [&] { files.start_from(starter_effect()); }},
                          {"new_empty", "New, empty", {}, [&] { files.start_from({}); }},
                          dialog_command("New from a preset…", {ctrl_shift('N')}, workspace,
                                         Dialog::Presets),
                          {"open", "Open…", {ctrl('O')}, [&] { files.open(); }}});
    std::vector<Command> recent;
    for (const std::filesystem::path& path : workspace.preferences.recent_files) {
        recent.push_back(
            {"", to_utf8(path.parent_path().filename() / path.filename()), {}, [&files, path] {
                 files.open(path);
             }});
    }
    commands.add("File", std::move(recent), "Open recent");

    commands.add("File", {{"", "Save", {ctrl('S')}, [&] { files.save(); }},
                          {"", "Save as…", {ctrl_shift('S')}, [&] { files.save_as(); }},
                          {"reload",
                           "Reload from disk",
                           {},
                           [&] { workspace.reload_document(); },
                           workspace.document.path().has_value()}});
    Command export_command =
        dialog_command("Export…", {ctrl_shift('X')}, workspace, Dialog::Export);
    for (const ExportTarget& target : export_targets()) {
        export_command.aliases.push_back("Export to " + std::string{target.title});
    }
    commands.add("File", {export_command});
    add_tab_commands(commands, tabs, files);
    commands.add("File", {{"", "Quit", {ctrl('Q')}, [&] { files.quit(); }}});

    for (const Preset& preset : presets()) {
        commands.add("", {{"", preset.effect.name, {}, [&] { files.start_from(preset.effect); }}},
                     "Open a preset");
    }
}

} // namespace mote::editor
