#include "editor/widgets/validated_text_fields.hpp"

#include "editor/widgets/basics.hpp"

#include <utility>

namespace mote::editor {

bool ValidatedTextFields::field(const char* id, std::string& content, float width,
                                const Check& check, const char* hint) {
    const ImGuiID key = ImGui::GetID(id);
    const auto found = pending_.find(key);
    std::string typed =
        found != pending_.end() && found->second.replaces == content ? found->second.text : content;
    pending_.erase(key);

    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(width);
    text_box(id, typed, hint);
    const bool typing = ImGui::IsItemActive();
    const Result<> checked = typed != content && check ? check(typed) : Result<>{};
    if (!checked) {
        wrapped_text(to_string(checked.error()), theme::warning, width);
    }
    ImGui::EndGroup();

    if (typed != content && (typing || !checked)) {
        pending_[key] = {typed, content};
        return false;
    }
    return std::exchange(content, typed) != typed;
}

} // namespace mote::editor
