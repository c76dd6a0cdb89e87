#include "editor/panels/panels.hpp"
#include "editor/shell/theme.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

namespace mote::editor {

void problem_list(Workspace& workspace, std::span<const Problem> problems) {
    if (problems.empty()) {
        text(fmt::format("{}  No problems.", icon::check), theme::faint);
    }
    for (int index = 0; const Problem& problem : problems) {
        const Scope scope{index++};
        const std::string message = headline(problem, workspace.draft);
        const float width = ImGui::GetContentRegionAvail().x - em(0.3F);
        ImGui::BeginGroup();
        wrapped_text(message, theme::warning, width);
        wrapped_text(problem.hint, theme::label, width);
        ImGui::EndGroup();
        const Rect area = Rect::of_item();
        if (invisible_button("problem", {area.min, {area.min.x + width, area.max.y}})) {
            go_to_problem(problem, workspace);
        }
        automation::register_item(message);
        paint::fill(Rect::of_item(), faded(theme::text, ImGui::IsItemHovered() ? 0.08F : 0), 0.25F);
        ImGui::Spacing();
    }
}

} // namespace mote::editor
