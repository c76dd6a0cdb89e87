#include "core/paths.hpp"
#include "editor/commands/commands.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/presets.hpp"
#include "export/export.hpp"

namespace mote::editor {

void add_file_commands(Commands& commands, Workspace& workspace, FileCommands& files) {
    commands.add("File", {{"new", "New", {ctrl('N')}, [&] { files.start_from(starter_effect()); }},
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
    commands.add("File", {{"", "Quit", {ctrl('Q')}, [&] { files.quit(); }}});

    for (const Preset& preset : presets()) {
        commands.add("", {{"", preset.effect.name, {}, [&] { files.start_from(preset.effect); }}},
                     "Open a preset");
    }
}

} // namespace mote::editor
