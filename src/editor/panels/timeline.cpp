// The timeline's ruler and scale. Its rows are in the other timeline_ files.
#include "editor/panels/timeline.hpp"

#include "core/scoped_value.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// Returns the smallest of 1, 2 or 5 times a power of ten that is at least `minimum`.
double round_interval(double minimum) {
    const double power = std::pow(10.0, std::floor(std::log10(minimum)));
    return power * (minimum <= power       ? 1
                    : minimum <= 2 * power ? 2
                    : minimum <= 5 * power ? 5
                                           : 10);
}

} // namespace

float TimelinePanel::x_of(double seconds) const {
    constexpr double max_offset = 1e5;
    return static_cast<float>(
        std::clamp(std::lerp(screen_x_.min, screen_x_.max,
                             (seconds - visible_.min) / (visible_.max - visible_.min)),
                   -max_offset, max_offset));
}

double TimelinePanel::seconds_at(float x) const {
    return std::lerp(visible_.min, visible_.max,
                     (x - screen_x_.min) / (screen_x_.max - screen_x_.min));
}

Rect TimelinePanel::rect_of(Range seconds, const Rect& row) const {
    const auto x = [&](double time) { return std::clamp(x_of(time), row.min.x, row.max.x); };
    return {{x(seconds.min), row.min.y}, {x(seconds.max), row.max.y}};
}

void TimelinePanel::draw(Commands& commands) {
    const Transport& transport = workspace_.preview.transport;
    const Rect panel_area = Rect::next({});
    screen_x_ = {panel_area.min.x + em(7.5F),
                 std::max(panel_area.max.x - ImGui::GetStyle().ScrollbarSize - em(0.5F),
                          panel_area.min.x + em(9))};
    // The scale is frozen during a drag, or the dragged item would move away from the mouse.
    if (!ImGui::IsAnyMouseDown()) {
        const double length = workspace_.preview_seconds;
        const double latest = std::max(transport.seconds(), transport.loop.value_or(Range{}).max);
        const double end = length * std::max(std::ceil(latest / length - 0.02), 1.0);
        zoomed_ = zoomed_ && zoomed_->max <= end && zoomed_->max - zoomed_->min < end
                      ? zoomed_
                      : std::nullopt;
        visible_ = zoomed_.value_or(Range{0, end});
        handle_wheel(panel_area);
    }
    const float left = static_cast<float>(screen_x_.min) - em(0.5F);
    const Preferences& preferences = workspace_.preferences;
    const Rect units{panel_area.min, {left - em(0.3F), panel_area.min.y + em(1.7F)}};
    if (invisible_button("units", units)) {
        ImGui::OpenPopup("units");
    }
    tooltip("Choose whether the ruler shows seconds or frames.");
    paint::text(units.inset({em(0.3F), 0}),
                preferences.shows_frames
                    ? fmt::format("Frame {:.0f}", transport.seconds() * preferences.frame_rate)
                    : "Seconds",
                ImGui::IsItemHovered() ? theme::text : theme::faint);
    if (begin_popup("units")) {
        commands.menu_items("Play", "Ruler");
        ImGui::EndPopup();
    }
    ImGui::SetCursorScreenPos(im(panel_area.min));
    ruler({{left, panel_area.min.y},
           {static_cast<float>(screen_x_.max) + em(0.5F), panel_area.min.y + em(1.7F)}});

    ImGui::BeginChild("rows", {}, 0,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar |
                          (ImGui::GetIO().KeyShift ? ImGuiWindowFlags_NoScrollWithMouse : 0));
    {
        const TightRows tight;
        effect_row();
        keyframe_rows("", 0);
        state_row();
        track_row(commands);
        sound_row();
        const EmitterIds listed = workspace_.listed_emitters();
        for_each_emitter(workspace_.draft.emitters, [&](Emitter& emitter, int depth) {
            if (std::ranges::count(listed, emitter.id) == 0) {
                return;
            }
            // The rows in a group are drawn in its time, which is what their values hold.
            const ScopedValue clock{clock_, clock_of(workspace_.draft, emitter.id)};
            const ScopedValue visible{visible_, clock_.to_local(visible_)};
            emitter_row(emitter, depth);
            keyframe_rows(emitter.id, depth);
        });
        scrub("rest", Rect::next({}));
    }
    drag_keyframes();
    edit_selected_keyframes();
    if (const float x = x_of(transport.seconds()); x >= left) {
        paint::line({x, panel_area.min.y}, {x, panel_area.max.y}, theme::text, 0.09F);
    }
    ImGui::EndChild();
}

void TimelinePanel::handle_wheel(const Rect& panel_area) {
    const ImGuiIO& io = ImGui::GetIO();
    const float notches = io.MouseWheel + io.MouseWheelH;
    if (notches == 0 || !ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) ||
        !panel_area.contains(mouse_position())) {
        return;
    }
    const double width = visible_.max - visible_.min;
    if (io.KeyCtrl) {
        const double pivot = visible_.clamp(seconds_at(mouse_position().x));
        const double factor = std::max(std::pow(0.75, notches), 0.1 / width);
        zoomed_ = {std::max(pivot - (pivot - visible_.min) * factor, 0.0),
                   std::min(pivot + (visible_.max - pivot) * factor,
                            std::max(workspace_.preview_seconds, visible_.max))};
    } else if (zoomed_ && (io.KeyShift || io.MouseWheelH != 0)) {
        const double start =
            Range{0, std::max(workspace_.preview_seconds, visible_.max) - width}.clamp(
                visible_.min - 0.1 * width * notches);
        zoomed_ = {start, start + width};
    }
}

void TimelinePanel::scrub(const char* id, const Rect& area) {
    invisible_button(id, area);
    if (ImGui::IsItemActive()) {
        Transport& transport = workspace_.preview.transport;
        transport.playing = false;
        const double seconds = clock_.to_effect(visible_.clamp(seconds_at(mouse_position().x)));
        transport.seek(workspace_.preferences.shows_frames ? snapped(seconds) : seconds);
    }
}

double TimelinePanel::snapped(double seconds) const {
    if (const Preferences& preferences = workspace_.preferences; preferences.shows_frames) {
        return std::round(std::round(seconds * preferences.frame_rate) / preferences.frame_rate *
                          1e6) /
               1e6;
    }
    // The file then gets round numbers.
    const double precision = round_interval(seconds_at(1) - seconds_at(0));
    return std::round(std::round(seconds / precision) * precision * 1000) / 1000;
}

std::optional<double> TimelinePanel::dragged(const char* id, const Rect& area, double value,
                                             Range allowed, std::string_view tip) {
    invisible_button(id, area);
    tooltip(tip);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    drag_start_ = ImGui::IsItemActivated() ? value : drag_start_;
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) {
        return {};
    }
    const double moved = drag_start_ +
                         seconds_at(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x) -
                         seconds_at(0);
    const double seconds = allowed.clamp(snapped(moved));
    ImGui::SetTooltip("%g s", seconds);
    return seconds;
}

void TimelinePanel::loop_range(const Rect& area) {
    Range& loop = *workspace_.preview.transport.loop;
    const double step = 1 / workspace_.preview.transport.step_rate();
    paint::fill(rect_of(loop, area), faded(theme::info, 0.25F));
    for (double* end : {&loop.min, &loop.max}) {
        const bool first = end == &loop.min;
        const float x = x_of(*end);
        if (x < area.min.x || x > area.max.x) {
            continue;
        }
        const Rect handle{{x - em(0.3F), area.min.y}, {x + em(0.3F), area.max.y}};
        *end = dragged(first ? "loop start" : "loop end", handle, *end,
                       first ? Range{0, loop.max - step} : Range{loop.min + step, 1e4},
                       "Drag to change the loop range.")
                   .value_or(*end);
        paint::fill(handle.inset({em(0.18F), 0}), theme::info, 0.1F);
    }
}

void TimelinePanel::ruler(const Rect& area) {
    const Transport& transport = workspace_.preview.transport;
    paint::fill(area, theme::field, 0.25F);
    const Preferences& preferences = workspace_.preferences;
    const double units = preferences.shows_frames ? preferences.frame_rate : 1; // In a second.
    double interval = round_interval((seconds_at(em(3)) - seconds_at(0)) * units);
    interval = preferences.shows_frames ? std::max(interval, 5.0) : interval;
    for (double count = std::ceil(visible_.min * units / interval * 5);
         count * interval / 5 <= visible_.max * units + 1e-9; ++count) {
        const float x = std::round(x_of(count * interval / 5 / units)) + 0.5F;
        const bool major = std::fmod(count, 5) == 0;
        paint::line({x, area.max.y - em(major ? 1.3F : 0.35F)}, {x, area.max.y}, theme::line);
        if (major && x + em(1.8F) < area.max.x) {
            paint::text({{x + em(0.2F), area.min.y}, {area.max.x, area.max.y - em(0.3F)}},
                        fmt::format("{:.5g}", count * interval / 5), theme::faint);
        }
    }
    for (const double time : transport.checkpoints()) {
        if (visible_.contains(time)) {
            paint::dot({x_of(time), area.max.y - em(0.15F)}, 0.1F, theme::success);
        }
    }
    if (transport.loop) {
        loop_range(area);
    }
    scrub("ruler", area);
    tooltip("Drag to scrub. Ctrl+wheel zooms, and Shift+wheel pans. Green dots are checkpoints.");
    if (const float x = x_of(transport.seconds()); x >= area.min.x && x <= area.max.x) {
        const float half_width = em(0.4F);
        paint::polygon(std::array<glm::vec2, 3>{{{x - half_width, area.min.y},
                                                 {x + half_width, area.min.y},
                                                 {x, area.min.y + 1.5F * half_width}}},
                       theme::text);
        paint::line({x, area.min.y}, {x, area.max.y + em(0.3F)}, theme::text, 0.09F);
    }
}

} // namespace mote::editor
