#pragma once

// Everything that differs between the versions of Dear ImGui that systems carry, 1.86 and up.

#include <imgui.h>

#include <cstdint>
#include <span>
#include <type_traits>

/// From 1.87 the library queues input itself, and has names for all keys.
#define MOTE_IMGUI_QUEUES_INPUT (IMGUI_VERSION_NUM >= 18700)
/// From 1.92 the library keeps the font texture up to date itself.
#define MOTE_IMGUI_UPLOADS_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace mote::editor {

/// The keys other than letters and digits, which are written as `Key{'S'}`. The values are GLFW's.
enum class Key {
    Space = 32,
    Comma = 44,
    Minus = 45,
    Period = 46,
    Equal = 61,
    Escape = 256,
    Enter = 257,
    Delete = 261,
    Down = 264,
    Up = 265,
    PageUp = 266,
    PageDown = 267,
    Home = 268,
    F1 = 290,
    F2 = 291
};

inline bool pressed(Key key, bool repeat = false) {
    const int code = static_cast<int>(key);
#if MOTE_IMGUI_QUEUES_INPUT
    const auto named = [&]() -> int {
        switch (key) {
        case Key::Space: return ImGuiKey_Space;
        case Key::Comma: return ImGuiKey_Comma;
        case Key::Minus: return ImGuiKey_Minus;
        case Key::Period: return ImGuiKey_Period;
        case Key::Equal: return ImGuiKey_Equal;
        case Key::Escape: return ImGuiKey_Escape;
        case Key::Enter: return ImGuiKey_Enter;
        case Key::Delete: return ImGuiKey_Delete;
        case Key::Down: return ImGuiKey_DownArrow;
        case Key::Up: return ImGuiKey_UpArrow;
        case Key::PageUp: return ImGuiKey_PageUp;
        case Key::PageDown: return ImGuiKey_PageDown;
        case Key::Home: return ImGuiKey_Home;
        case Key::F1: return ImGuiKey_F1;
        case Key::F2: return ImGuiKey_F2;
        }
        return code >= 'A' ? ImGuiKey_A + code - 'A' : ImGuiKey_0 + code - '0';
    };
    return ImGui::IsKeyPressed(static_cast<ImGuiKey>(named()), repeat);
#else
    return ImGui::IsKeyPressed(code, repeat);
#endif
}

#if IMGUI_VERSION_NUM >= 19100
inline constexpr ImGuiSelectableFlags keeps_popup_open = ImGuiSelectableFlags_NoAutoClosePopups;
#else
inline constexpr ImGuiSelectableFlags keeps_popup_open = ImGuiSelectableFlags_DontClosePopups;
#endif

#if IMGUI_VERSION_NUM >= 19280
inline constexpr ImGuiCol checked_box_color = ImGuiCol_CheckboxSelectedBg;
#else
inline constexpr ImGuiCol checked_box_color = ImGuiCol_FrameBg;
#endif

/// ImTextureID is a pointer in older versions, and an integer in newer ones.
template <class Id = ImTextureID>
Id texture_id(std::uintptr_t name) {
    if constexpr (std::is_pointer_v<Id>) {
        return reinterpret_cast<Id>(name); // NOLINT(performance-no-int-to-ptr)
    } else {
        return name;
    }
}

/// Begins a child window that has padding, as a top-level window does.
inline bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, 0);
#else
    ImGui::PushFont(font);
#endif
}

/// Strokes the draw list's path.
inline void stroke_path(ImDrawList& draw, ImU32 color, float thickness) {
#if IMGUI_VERSION_NUM >= 19280
    draw.PathStroke(color, thickness);
#else
    draw.PathStroke(color, 0, thickness);
#endif
}

} // namespace mote::editor
