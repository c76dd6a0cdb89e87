#pragma once

#include "editor/widgets/basics.hpp"

#include <optional>
#include <string>

namespace mote::editor {

/// The kinds of thing that can be dragged within the window. Each is carried as text.
namespace payloads {
inline constexpr const char* emitter = "emitter"; ///< An id. The rest of the selection goes too.
inline constexpr const char* file = "file";       ///< An absolute path.
inline constexpr const char* panel = "panel";     ///< An index, as for a tab.
inline constexpr const char* tab = "tab";
} // namespace payloads

/// Makes the last item a drag source.
inline void drag_source(const char* kind, const std::string& content, std::string_view label) {
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(kind, content.c_str(), content.size() + 1);
        text(label);
        ImGui::EndDragDropSource();
    }
}

/// Returns what is being dragged, if it is of that kind.
[[nodiscard]] inline std::optional<std::string> dragged_payload(const char* kind) {
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    return payload != nullptr && payload->IsDataType(kind)
               ? std::optional<std::string>{static_cast<const char*>(payload->Data)}
               : std::nullopt;
}

/// Call this within a drop target. Returns the content in the frame in which it is dropped.
[[nodiscard]] inline std::optional<std::string> accept_payload(const char* kind,
                                                               ImGuiDragDropFlags flags = 0) {
    return ImGui::AcceptDragDropPayload(kind, flags) != nullptr ? dragged_payload(kind)
                                                                : std::nullopt;
}

} // namespace mote::editor
