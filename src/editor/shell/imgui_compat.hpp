#pragma once

// Everything that differs between the versions of Dear ImGui that systems carry, 1.86 and up.

#include <imgui.h>

#include <cstdint>
#include <type_traits>

/// From 1.87 the library queues input itself, and has names for all keys.
#define MOTE_IMGUI_QUEUES_INPUT (IMGUI_VERSION_NUM >= 18700)

namespace mote::editor {

/// The keys that are not letters. A letter is `Key{'S'}`. The values are GLFW's.
enum class Key {
    Space = 32,
    Period = 46,
    Escape = 256,
    Enter = 257,
    Delete = 261,
    Home = 268,
    F2 = 291
};

inline bool pressed(Key key, bool repeat = false) {
#if MOTE_IMGUI_QUEUES_INPUT
    switch (key) {
    case Key::Space: return ImGui::IsKeyPressed(ImGuiKey_Space, repeat);
    case Key::Period: return ImGui::IsKeyPressed(ImGuiKey_Period, repeat);
    case Key::Escape: return ImGui::IsKeyPressed(ImGuiKey_Escape, repeat);
    case Key::Enter: return ImGui::IsKeyPressed(ImGuiKey_Enter, repeat);
    case Key::Delete: return ImGui::IsKeyPressed(ImGuiKey_Delete, repeat);
    case Key::Home: return ImGui::IsKeyPressed(ImGuiKey_Home, repeat);
    case Key::F2: return ImGui::IsKeyPressed(ImGuiKey_F2, repeat);
    }
    return ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_A + static_cast<int>(key) - 'A'),
                               repeat);
#else
    return ImGui::IsKeyPressed(static_cast<int>(key), repeat);
#endif
}

/// A pointer in older versions, and an integer in newer ones.
template <class Id = ImTextureID>
Id texture_id(std::uintptr_t name) {
    if constexpr (std::is_pointer_v<Id>) {
        return reinterpret_cast<Id>(name); // NOLINT(performance-no-int-to-ptr)
    } else {
        return name;
    }
}

/// A child window that has padding, as a top-level window does.
inline bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

} // namespace mote::editor
