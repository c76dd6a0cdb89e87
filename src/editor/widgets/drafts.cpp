#include "editor/widgets/drafts.hpp"

#include "editor/widgets/basics.hpp"

#include <utility>

namespace mote::editor {

bool Drafts::field(const char* id, std::string& words, float width, const Check& check,
                   const char* hint) {
    const ImGuiID key = ImGui::GetID(id);
    const auto found = drafts_.find(key);
    std::string typed =
        found != drafts_.end() && found->second.replaces == words ? found->second.text : words;
    drafts_.erase(key);

    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(width);
    text_box(id, typed, hint);
    const bool typing = ImGui::IsItemActive();
    const Result<> checked = typed != words && check ? check(typed) : Result<>{};
    if (!checked) {
        wrapped_text(to_string(checked.error()), theme::warning, width);
    }
    ImGui::EndGroup();

    if (typed != words && (typing || !checked)) {
        drafts_[key] = {typed, words};
        return false;
    }
    return std::exchange(words, typed) != typed;
}

} // namespace mote::editor
