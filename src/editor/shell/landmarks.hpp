#pragma once

#include <imgui.h>

#include <string_view>

/// Where the controls are, by name, for programs that drive the window: the tests, and the script
/// that takes the manual's pictures. It does nothing unless $MOTE_LANDMARKS names a file to write.
namespace mote::editor::landmarks {

/// Names are paths, made of the scopes around them.
void enter(std::string_view scope);
void leave();

/// For the last item, if it can be seen.
void mark(std::string_view name);
void mark(std::string_view name, ImVec2 corner, ImVec2 end);

/// Writes the frame's. `syncs` is how many presses of the Pause key have been dealt with, and with
/// them all the input before.
void publish(int syncs, bool resting);

} // namespace mote::editor::landmarks
