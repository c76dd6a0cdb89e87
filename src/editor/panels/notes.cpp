#include "editor/panels/panels.hpp"
#include "editor/problems.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

namespace mote::editor {
namespace {

enum class Tab { Problems, History, Statistics };

void problem_list(Workspace& workspace, std::span<const Problem> problems) {
    if (problems.empty()) {
        text(fmt::format("{}  No problems.", icon::check), theme::faint);
    }
    for (int index = 0; const Problem& problem : problems) {
        const Scope scope{index++};
        const std::string words = headline(problem, workspace.draft);
        const float width = ImGui::GetContentRegionAvail().x - em(0.3F);
        ImGui::BeginGroup();
        wrapped_text(words, theme::warning, width);
        wrapped_text(problem.remedy, theme::label, width);
        ImGui::EndGroup();
        const Area area = Area::of_item();
        if (hot_area("problem", {area.corner, {area.corner.x + width, area.end.y}})) {
            attend_to(problem, workspace);
        }
        landmarks::mark(words);
        paint::fill(Area::of_item(), faded(theme::text, ImGui::IsItemHovered() ? 0.08F : 0), 0.25F);
        ImGui::Spacing();
    }
}

void history_list(Workspace& workspace, Commands& commands) {
    std::vector<std::string> labels = workspace.document.history();
    labels.insert(labels.begin(), "as opened");
    const std::size_t done = workspace.document.steps_done();

    // The latest comes first, so that it is in sight.
    for (std::size_t step = labels.size(); step-- > 0;) {
        const Scope scope{static_cast<int>(step)};
        if (list_row(labels[step], step == done, 0, step > done ? theme::faint : theme::text)) {
            commands.request([&workspace, step] {
                workspace.document.travel_to(step);
                workspace.follow_document();
            });
        }
    }
}

} // namespace

void notes(Workspace& workspace, Commands& commands) {
    std::vector<Problem> problems = problems_in(workspace);
    for (const Diagnostic& fault : workspace.settings_faults) {
        problems.push_back(
            {{{}, "settings are not being kept: " + within("", fault).cause, fault.remedy}});
    }
    int& chosen = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("tab"));
    const std::array<std::string, 3> titles{
        problems.empty() ? "Problems" : fmt::format("Problems {}", problems.size()), "History",
        "Stats"};
    const Area bar = Area::next({0, ImGui::GetFrameHeight()});
    float left = bar.corner.x;
    for (int index = 0; const std::string& title : titles) {
        const Area area{{left, bar.corner.y},
                        {left + ImGui::CalcTextSize(title.c_str()).x + em(0.9F), bar.end.y}};
        left = area.end.x;
        chosen = hot_area(title.c_str(), area) ? index : chosen;
        const bool current = index == chosen;
        paint::fill(area, current ? theme::raised : 0, 0.25F);
        paint::text(area, title,
                    index++ == 0 && !problems.empty() ? theme::warning
                    : current                         ? theme::text
                                                      : theme::faint,
                    0.5F);
    }
    const auto tab = static_cast<Tab>(chosen);
    workspace.preview.telemetry().timing = tab == Tab::Statistics;
    const Scope scope{chosen};
    ImGui::BeginChild("tab");
    switch (tab) {
    case Tab::Problems: problem_list(workspace, problems); break;
    case Tab::History: history_list(workspace, commands); break;
    case Tab::Statistics: statistics(workspace); break;
    }
    ImGui::EndChild();
}

} // namespace mote::editor
