#pragma once

#include <imgui.h>

/// Cool, dark greys that leave the light to the effect, and one ember accent.
namespace mote::editor::theme {

inline constexpr ImU32 gutter = IM_COL32(10, 11, 14, 255);
inline constexpr ImU32 panel = IM_COL32(23, 25, 30, 255);
inline constexpr ImU32 raised = IM_COL32(36, 39, 47, 255);
inline constexpr ImU32 field = IM_COL32(14, 15, 19, 255);
inline constexpr ImU32 line = IM_COL32(54, 58, 69, 255);
inline constexpr ImU32 text = IM_COL32(226, 229, 235, 255);
inline constexpr ImU32 label = IM_COL32(168, 174, 187, 255);
inline constexpr ImU32 faint = IM_COL32(116, 123, 138, 255);
inline constexpr ImU32 accent = IM_COL32(255, 158, 66, 255);
inline constexpr ImU32 selection = IM_COL32(88, 60, 36, 255);
inline constexpr ImU32 warning = IM_COL32(255, 112, 104, 255);

/// Sets the fonts, colours and sizes. `scale` is the display's.
void install(float scale);

[[nodiscard]] ImFont* bold();

} // namespace mote::editor::theme

/// From Font Awesome 4.7.
namespace mote::editor::icon {

inline constexpr const char* add = "\uf067";
inline constexpr const char* camera = "\uf030";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* copy = "\uf24d";
inline constexpr const char* curve = "\uf201";
inline constexpr const char* down = "\uf078";
inline constexpr const char* effect = "\uf0d0";
inline constexpr const char* expression = "\uf121";
inline constexpr const char* file = "\uf016";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* grid = "\uf00a";
inline constexpr const char* home = "\uf015";
inline constexpr const char* more = "\uf141";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* random = "\uf074";
inline constexpr const char* restart = "\uf049";
inline constexpr const char* step = "\uf051";
inline constexpr const char* sun = "\uf185";
inline constexpr const char* trash = "\uf1f8";
inline constexpr const char* up = "\uf077";
inline constexpr const char* warning = "\uf071";

} // namespace mote::editor::icon
