#pragma once

#include <imgui.h>

#include <string_view>

/// Publishes the screen rectangle of each control by name, for programs that drive the window, such
/// as the tests that take the manual's screenshots. It does nothing unless $MOTE_AUTOMATION_FILE
/// names a file to write.
namespace mote::editor::automation {

/// A control's name is a path, made of the scopes around it.
void enter(std::string_view scope);
void leave();

/// Registers the last item, if it is visible.
void register_item(std::string_view name);
void register_item(std::string_view name, ImVec2 corner, ImVec2 end);

/// Writes this frame's controls. `syncs` is the number of Pause key presses that have been handled,
/// which tells a driver that all earlier input has been handled too. `seconds_waited` is the total
/// time that the window has spent waiting for input.
void publish(int syncs, bool resting, double seconds_waited);

} // namespace mote::editor::automation
