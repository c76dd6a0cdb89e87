#pragma once

#include "editor/actions.hpp"
#include "editor/widgets/parameter_form.hpp"
#include "editor/workspace.hpp"

namespace mote::editor {

// Each fills the ImGui window that is current. One file a panel.

void menu_bar(Actions& actions, FileCommands& files);
void emitter_tree(Workspace& workspace, Actions& actions);
void preset_list(FileCommands& files);
void viewport(Workspace& workspace);
void transport(Workspace& workspace, Actions& actions);
void inspector(Workspace& workspace, Actions& actions, FormState& state);

// Parts of the effect's inspector, each under its heading.
void named_parameter_list(Workspace& workspace, Actions& actions, ParameterForm& form);
void module_file_list(Workspace& workspace, ParameterForm& form);

/// The items that the Emitter menu and the tree's context menu share.
void emitter_menu_items(Actions& actions);

} // namespace mote::editor
