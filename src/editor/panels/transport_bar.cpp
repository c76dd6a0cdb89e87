#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

void time_fields(Transport& transport, const Preferences& preferences) {
    const double rate = preferences.shows_frames ? preferences.frame_rate : transport.step_rate();
    constexpr double latest = 3600;
    double seconds = std::round(transport.seconds() * 1000) / 1000;
    double step = std::round(transport.seconds() * rate);
    const bool timed =
        number_field("##seconds", seconds, {{0, latest}, {0, 4}, false, "s"}, em(4.6F));
    transport.playing &= !ImGui::IsItemActive();
    tooltip("The current time");
    ImGui::SameLine();
    const bool stepped = number_field(
        "##step", step,
        {{0, latest * rate}, {0, 100}, true, preferences.shows_frames ? "frames" : "steps"},
        em(5.4F));
    transport.playing &= !ImGui::IsItemActive();
    tooltip(preferences.shows_frames ? "The current time, in the ruler's frames"
                                     : "The current time, in simulation steps");
    if (timed || stepped) {
        transport.seek(timed ? seconds : step / rate);
    }
}

void status(Preview& preview) {
    Transport& transport = preview.transport;
    const Rect area = Rect::next({0, ImGui::GetFrameHeight()});
    if (const auto progress = transport.progress()) {
        const bool is_prewarming = transport.prewarming();
        const Rect bar{{std::max(area.min.x, area.max.x - em(13)), area.min.y}, area.max};
        if (invisible_button("progress", bar)) {
            transport.skip_prewarm();
        }
        paint::fill(bar, theme::field, 0.25F);
        paint::fill(
            {bar.min, {bar.min.x + bar.size().x * static_cast<float>(*progress), bar.max.y}},
            theme::selection, 0.25F);
        paint::text(bar,
                    is_prewarming ? "Prewarming: click to skip"
                                  : fmt::format("Replaying {:.0f}%", *progress * 100),
                    theme::text, 0.5F);
        return;
    }
    ImGui::Dummy(im(area.size()));
    const std::string alive = with_commas(preview.stats().total_counts().alive) + " alive";
    const bool slowed = transport.playing && transport.pace() < 0.9;
    const std::string all =
        transport.prewarm_skipped() ? "prewarm skipped"
        : slowed ? fmt::format("slowed to {:.0f}%  ·  {}", transport.pace() * 100, alive)
                 : alive;
    paint::text(area, ImGui::CalcTextSize(all.c_str()).x < area.size().x ? all : alive,
                theme::label, 1);
    if (transport.prewarm_skipped()) {
        tooltip("Restart to play all of the prewarm.");
    } else if (slowed) {
        tooltip("This machine cannot keep up, so it plays slowly instead of skipping steps.");
    }
}

} // namespace

void transport_bar(Workspace& workspace, Commands& commands) {
    Transport& transport = workspace.preview.transport;
    for (const auto& [glyph, id] : {std::pair{icon::restart, "restart"},
                                    {icon::back, "step_back"},
                                    {transport.playing ? icon::pause : icon::play, "play"},
                                    {icon::step, "step"},
                                    {icon::loop, "loop"},
                                    {icon::key, "auto_key"}}) {
        commands.icon_button(glyph, id);
        ImGui::SameLine(0, 0);
    }
    ImGui::SameLine();
    if (button(fmt::format("{}×", transport.speed), em(3.2F))) {
        ImGui::OpenPopup("speed");
    }
    tooltip("Playback speed");
    if (begin_popup("speed")) {
        commands.menu_items("Play", "Speed");
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    time_fields(transport, workspace.preferences);
    ImGui::SameLine();
    status(workspace.preview);
}

} // namespace mote::editor
