#pragma once

#include "editor/actions.hpp"
#include "editor/widgets/file_dialog.hpp"
#include "editor/workspace.hpp"

namespace mote::editor {

// Each fills the ImGui window that is current. One file a panel.

void menu_bar(Actions& actions, FileCommands& files);
void emitter_tree(Workspace& workspace, Actions& actions);
void preset_list(FileCommands& files);
void viewport(Workspace& workspace);
void transport(Workspace& workspace, Actions& actions);
void inspector(Workspace& workspace, Actions& actions, FileDialog& asset_dialog);

/// The items that the Emitter menu and the tree's context menu share.
void emitter_menu_items(Actions& actions);

} // namespace mote::editor
