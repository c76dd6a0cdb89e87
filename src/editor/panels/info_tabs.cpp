#include "editor/app/problems.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

enum class Tab { Problems, History, Statistics };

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

void history_list(Workspace& workspace, Commands& commands) {
    std::vector<std::string> labels = workspace.document.history();
    labels.insert(labels.begin(), "as opened");
    const std::size_t done = workspace.document.steps_done();

    // The latest step comes first, so that it is visible without scrolling.
    for (std::size_t step = labels.size(); step-- > 0;) {
        const Scope scope{static_cast<int>(step)};
        if (list_row(labels[step], step == done, 0, step > done ? theme::faint : theme::text)) {
            commands.request([&workspace, step] {
                workspace.document.jump_to_step(step);
                workspace.sync_with_document();
            });
        }
    }
}

} // namespace

void info_tabs(Workspace& workspace, Commands& commands) {
    std::vector<Problem> problems = problems_in(workspace);
    for (const Diagnostic& error : workspace.settings_errors) {
        problems.push_back(
            {{{}, "settings are not being kept: " + nested_in("", error).cause, error.hint}});
    }
    int& active_tab = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("tab"));
    const std::array<std::string, 3> titles{
        problems.empty() ? "Problems" : fmt::format("Problems {}", problems.size()), "History",
        "Stats"};
    const Rect bar = Rect::next({0, ImGui::GetFrameHeight()});
    float left = bar.min.x;
    for (int index = 0; const std::string& title : titles) {
        const Rect area{{left, bar.min.y},
                        {left + ImGui::CalcTextSize(title.c_str()).x + em(0.9F), bar.max.y}};
        left = area.max.x;
        active_tab = invisible_button(title.c_str(), area) ? index : active_tab;
        const bool current = index == active_tab;
        paint::fill(area, current ? theme::raised : 0, 0.25F);
        paint::text(area, title,
                    index++ == 0 && !problems.empty() ? theme::warning
                    : current                         ? theme::text
                                                      : theme::faint,
                    0.5F);
    }
    const auto tab = static_cast<Tab>(active_tab);
    workspace.preview.stats().timing = tab == Tab::Statistics;
    const Scope scope{active_tab};
    ImGui::BeginChild("tab");
    switch (tab) {
    case Tab::Problems: problem_list(workspace, problems); break;
    case Tab::History: history_list(workspace, commands); break;
    case Tab::Statistics: statistics(workspace); break;
    }
    ImGui::EndChild();
}

} // namespace mote::editor
