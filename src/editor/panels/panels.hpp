#pragma once

#include "editor/commands/commands.hpp"
#include "editor/widgets/parameter_form.hpp"
#include "editor/workspace.hpp"

namespace mote::editor {

// Each fills the ImGui window that is current. One file a panel. Those that remember more than
// ImGui does for them are classes, in headers of their own.

void menu_bar(Workspace& workspace, Commands& commands);
void emitter_tree(Workspace& workspace, Commands& commands);
void inspector(Workspace& workspace, Commands& commands, FormState& state);
/// Problems, history and statistics, as tabs.
void notes(Workspace& workspace, Commands& commands);
void statistics(Workspace& workspace);
/// The row of buttons and figures above the timeline.
void transport_bar(Workspace& workspace, Commands& commands);

// Parts of the effect's inspector, each under its heading.
void named_parameter_list(Workspace& workspace, Commands& commands, ParameterForm& form, bool open);
void module_file_list(Workspace& workspace, ParameterForm& form, bool open);

// Sheets, which draw themselves only once they have been opened.
void command_palette(Commands& commands, bool open);
void help_sheet(const Commands& commands, bool open);

/// The context menu of the selected emitter or module.
void selection_menu(Workspace& workspace, Commands& commands);

} // namespace mote::editor
