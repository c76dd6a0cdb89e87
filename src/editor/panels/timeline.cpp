// The timeline's ruler and scale. Its rows are in timeline_rows.cpp.
#include "editor/panels/timeline.hpp"

#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

namespace mote::editor {
namespace {

/// The least of 1, 2 or 5 times a power of ten that is at least this.
double round_interval(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace

float TimelinePanel::x_of(double seconds) const {
    constexpr double far_off = 1e5;
    return static_cast<float>(std::clamp(
        std::lerp(across_.min, across_.max, (seconds - shown_.min) / (shown_.max - shown_.min)),
        -far_off, far_off));
}

double TimelinePanel::seconds_at(float x) const {
    return std::lerp(shown_.min, shown_.max, (x - across_.min) / (across_.max - across_.min));
}

Area TimelinePanel::stretch(Range seconds, const Area& row) const {
    const auto x = [&](double time) { return std::clamp(x_of(time), row.corner.x, row.end.x); };
    return {{x(seconds.min), row.corner.y}, {x(seconds.max), row.end.y}};
}

void TimelinePanel::draw() {
    const Transport& transport = workspace_.preview.transport;
    const Area whole = Area::next({});
    across_ = {
        whole.corner.x + em(7.5F),
        std::max(whole.end.x - ImGui::GetStyle().ScrollbarSize - em(0.5F), whole.corner.x + em(9))};
    // The scale holds still during a drag, or what is dragged would run from the pointer.
    if (!ImGui::IsAnyMouseDown()) {
        const double length = workspace_.showing_seconds;
        const double reach = std::max(transport.seconds(), transport.loop.value_or(Range{}).max);
        const double end = length * std::max(std::ceil(reach / length - 0.02), 1.0);
        zoomed_ = zoomed_ && zoomed_->max <= end && zoomed_->max - zoomed_->min < end
                      ? zoomed_
                      : std::nullopt;
        shown_ = zoomed_.value_or(Range{0, end});
        follow_wheel(whole);
    }
    const float left = static_cast<float>(across_.min) - em(0.5F);
    ruler({{left, whole.corner.y},
           {static_cast<float>(across_.max) + em(0.5F), whole.corner.y + em(1.7F)}});

    ImGui::BeginChild("rows", {}, 0,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar |
                          (ImGui::GetIO().KeyShift ? ImGuiWindowFlags_NoScrollWithMouse : 0));
    {
        const TightRows tight;
        effect_row();
        for_each_emitter(workspace_.draft.emitters,
                         [&](Emitter& emitter, int depth) { emitter_row(emitter, depth); });
        scrub("rest", Area::next({}));
    }
    if (const float x = x_of(transport.seconds()); x >= left) {
        paint::line({x, whole.corner.y}, {x, whole.end.y}, theme::text, 0.09F);
    }
    ImGui::EndChild();
}

void TimelinePanel::follow_wheel(const Area& whole) {
    const ImGuiIO& io = ImGui::GetIO();
    const float notches = io.MouseWheel + io.MouseWheelH;
    if (notches == 0 || !ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) ||
        !whole.holds(pointer())) {
        return;
    }
    const double width = shown_.max - shown_.min;
    if (io.KeyCtrl) {
        const double pivot = shown_.clamp(seconds_at(pointer().x));
        const double factor = std::max(std::pow(0.75, notches), 0.1 / width);
        zoomed_ = {std::max(pivot - (pivot - shown_.min) * factor, 0.0),
                   std::min(pivot + (shown_.max - pivot) * factor,
                            std::max(workspace_.showing_seconds, shown_.max))};
    } else if (zoomed_ && (io.KeyShift || io.MouseWheelH != 0)) {
        const double start =
            Range{0, std::max(workspace_.showing_seconds, shown_.max) - width}.clamp(
                shown_.min - 0.1 * width * notches);
        zoomed_ = {start, start + width};
    }
}

void TimelinePanel::scrub(const char* id, const Area& area) {
    hot_area(id, area);
    if (ImGui::IsItemActive()) {
        Transport& transport = workspace_.preview.transport;
        transport.playing = false;
        transport.seek(shown_.clamp(seconds_at(pointer().x)));
    }
}

std::optional<double> TimelinePanel::dragged(const char* id, const Area& area, double value,
                                             Range allowed, std::string_view tip) {
    hot_area(id, area);
    tooltip(tip);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    drag_start_ = ImGui::IsItemActivated() ? value : drag_start_;
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) {
        return {};
    }
    // To a round number of seconds that is about a pixel, so that the file stays tidy.
    const double grain = round_interval(seconds_at(1) - seconds_at(0));
    const double moved = drag_start_ +
                         seconds_at(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x) -
                         seconds_at(0);
    const double seconds =
        allowed.clamp(std::round(std::round(moved / grain) * grain * 1000) / 1000);
    ImGui::SetTooltip("%g s", seconds);
    return seconds;
}

void TimelinePanel::loop_range(const Area& area) {
    Range& loop = *workspace_.preview.transport.loop;
    const double step = 1 / workspace_.preview.transport.step_rate();
    paint::fill(stretch(loop, area), faded(theme::force, 0.25F));
    for (double* end : {&loop.min, &loop.max}) {
        const bool first = end == &loop.min;
        const float x = x_of(*end);
        if (x < area.corner.x || x > area.end.x) {
            continue;
        }
        const Area grip{{x - em(0.3F), area.corner.y}, {x + em(0.3F), area.end.y}};
        *end = dragged(first ? "loop start" : "loop end", grip, *end,
                       first ? Range{0, loop.max - step} : Range{loop.min + step, 1e4},
                       "The range that loops")
                   .value_or(*end);
        paint::fill(grip.inset({em(0.18F), 0}), theme::force, 0.1F);
    }
}

void TimelinePanel::ruler(const Area& area) {
    const Transport& transport = workspace_.preview.transport;
    paint::fill(area, theme::field, 0.25F);
    const double interval = round_interval(seconds_at(em(3)) - seconds_at(0));
    for (double count = std::ceil(shown_.min / interval * 5);
         count * interval / 5 <= shown_.max + 1e-9; ++count) {
        const float x = std::round(x_of(count * interval / 5)) + 0.5F;
        const bool major = std::fmod(count, 5) == 0;
        paint::line({x, area.end.y - em(major ? 1.3F : 0.35F)}, {x, area.end.y}, theme::line);
        if (major && x + em(1.8F) < area.end.x) {
            paint::text({{x + em(0.2F), area.corner.y}, {area.end.x, area.end.y - em(0.3F)}},
                        fmt::format("{:.5g}", count * interval / 5), theme::faint);
        }
    }
    for (const double time : transport.checkpoints()) {
        if (shown_.holds(time)) {
            paint::dot({x_of(time), area.end.y - em(0.15F)}, 0.1F, theme::solid);
        }
    }
    if (transport.loop) {
        loop_range(area);
    }
    scrub("ruler", area);
    tooltip("Drag to scrub. Ctrl+wheel zooms, and Shift+wheel pans. Green dots are checkpoints.");
    if (const float x = x_of(transport.seconds()); x >= area.corner.x && x <= area.end.x) {
        const float wing = em(0.4F);
        paint::polygon(std::array<glm::vec2, 3>{{{x - wing, area.corner.y},
                                                 {x + wing, area.corner.y},
                                                 {x, area.corner.y + 1.5F * wing}}},
                       theme::text);
        paint::line({x, area.corner.y}, {x, area.end.y + em(0.3F)}, theme::text, 0.09F);
    }
}

} // namespace mote::editor
