#pragma once

#include "editor/app/problems.hpp"
#include "editor/app/workspace.hpp"
#include "editor/commands/commands.hpp"
#include "editor/widgets/parameter_form.hpp"

namespace mote::editor {

// Each function fills the current ImGui window, and is defined in its own file. Panels that need
// more state than ImGui stores are classes, in their own headers.

void menu_bar(Tabs& tabs, FileCommands& files, Commands& commands);
void tab_bar(Tabs& tabs, FileCommands& files, Commands& commands, const Rect& area);
void emitter_tree(Workspace& workspace, Commands& commands, std::span<const Problem> problems);
void inspector(Workspace& workspace, Commands& commands, FormState& state);
void inspect_group(Workspace& workspace, Commands& commands, ParameterForm& form, Emitter& group);
void problem_list(Workspace& workspace, std::span<const Problem> problems);
void history_list(Workspace& workspace, Commands& commands);
void statistics(Workspace& workspace);
/// The playback controls above the timeline.
void transport_bar(Workspace& workspace, Commands& commands);

// Parts of the effect's inspector, each under its heading.
void named_parameter_list(Workspace& workspace, Commands& commands, ParameterForm& form, bool open);
void module_file_list(Workspace& workspace, ParameterForm& form, bool open);
// These draw their own headings.
void state_list(Workspace& workspace, Commands& commands, ParameterForm& form);
void sound_cue_list(Workspace& workspace, Commands& commands, ParameterForm& form);
void track_event_list(Workspace& workspace, Commands& commands, ParameterForm& form);

// Dialogs, which draw nothing until they have been opened.
void command_palette(Workspace& workspace, Commands& commands, bool open);
void scale_dialog(Workspace& workspace, Commands& commands, bool open);
void help_dialog(const Commands& commands, bool open);

/// The context menu of the selected emitter or module.
void selection_menu(Workspace& workspace, Commands& commands);

} // namespace mote::editor
