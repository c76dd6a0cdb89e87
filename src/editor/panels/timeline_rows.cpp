#include "editor/gizmos/gizmo_edits.hpp"
#include "editor/panels/timeline.hpp"
#include "editor/widgets/basics.hpp"
#include "effect/analysis/value_bounds.hpp"
#include "effect/model/settings.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

template <class Owner>
Range range_of_setting(const Owner& owner, std::string_view name) {
    return std::ranges::find(settings_of(owner).parameters, name, &Parameter::name)->range;
}

Rect edge_at(float x, const Rect& row) {
    return {{x - em(0.35F), row.min.y}, {x + em(0.35F), row.max.y}};
}

bool is_burst(const Module& spawner) {
    return spawner.has(Trait::Burst);
}

} // namespace

Rect TimelinePanel::begin_row(const std::string& name, int depth, ImU32 color, bool highlighted,
                              bool& clicked) {
    const Rect row = Rect::next({0, em(1.25F)});
    const float split = static_cast<float>(screen_x_.min) - em(0.5F);
    paint::fill(row, highlighted ? theme::raised : 0, 0.2F);
    clicked = invisible_button("name", {row.min, {split, row.max.y}});
    const Rect label{row.min + glm::vec2{em(0.3F + 0.5F * static_cast<float>(depth)), 0},
                     {split, row.max.y}};
    paint::text(label, shortened(name, label.size().x), color);
    return {{split, row.min.y}, row.max};
}

Rect TimelinePanel::begin_effect_row(const std::string& name, const std::string& section) {
    bool clicked = false;
    const Rect row = begin_row(name, 0, theme::faint, false, clicked);
    if (clicked) {
        workspace_.go_to({.parameter = section});
    }
    return row;
}

Rect TimelinePanel::begin_row(const std::string& id, const std::string& name, int depth) {
    const bool selected = workspace_.is_selected(id);
    bool clicked = false;
    const Rect row =
        begin_row(name, depth, selected ? theme::text : theme::label, selected, clicked);
    if (clicked) {
        workspace_.click_on(id, ImGui::GetIO().KeyCtrl, ImGui::GetIO().KeyShift);
    }
    if (id == workspace_.selection.emitter) {
        scroll_into_view(id);
    }
    return row;
}

void TimelinePanel::effect_row() {
    const Scope scope{"effect"};
    Effect& effect = workspace_.draft;
    const Rect row = begin_row("", effect.loop ? "Duration, looping" : "Duration", 0);
    if (visible_.contains(effect.duration)) {
        if (const auto duration =
                dragged("end", edge_at(x_of(effect.duration), row), effect.duration,
                        range_of_setting(effect, "duration"), "How long the spawn schedule runs")) {
            effect.duration = *duration;
            workspace_.undo_label = "change duration";
        }
        paint::fill(Rect::of_item().inset({em(0.24F), em(0.2F)}), theme::label, 0.1F);
    }
    paint::fill(rect_of({0, effect.duration}, row).inset({0, em(0.55F)}), theme::faint);
    scrub("rest", row);
}

void TimelinePanel::emitter_row(Emitter& emitter, int depth) {
    const auto found = workspace_.activity.find(emitter.id);
    if (found == workspace_.activity.end()) {
        return;
    }
    const Range lifetime = found->second.lifetime;
    const Activity activity{clock_.to_local(found->second.origin),
                            clock_.to_local(found->second.births),
                            {lifetime.min * clock_.speed, lifetime.max * clock_.speed}};
    const Scope scope{"id " + emitter.id};
    const Rect row = begin_row(emitter.id, emitter.name, depth);
    paint_bar(emitter, activity, row);
    for (Module& spawner : emitter.spawn) {
        if (is_burst(spawner)) {
            burst(spawner, emitter, activity.origin, row);
        }
    }
    duration_handle(emitter, activity, row);
    if (const auto delay = dragged(
            "bar", rect_of({activity.births.min, activity.end()}, row), emitter.delay,
            range_of_setting(emitter, "delay"),
            "When the emitter can spawn, and how long its particles can live. Drag to delay it.")) {
        const Emitter before = emitter;
        emitter.delay = *delay;
        EmitterIds others = outermost(workspace_.draft, workspace_.dragged_with(emitter.id));
        std::erase(others, emitter.id);
        mirror_transform(workspace_.draft, before, emitter, others);
        workspace_.undo_label = "delay " + emitter.name;
    }
    if (ImGui::IsItemActivated() && !workspace_.is_selected(emitter.id)) {
        workspace_.select({emitter.id});
    }
    scrub("rest", row);
}

void TimelinePanel::paint_bar(const Emitter& emitter, const Activity& activity,
                              const Rect& row) const {
    const Effect& effect = workspace_.draft;
    const ImU32 color = workspace_.is_selected(emitter.id) ? theme::accent : theme::label;
    const Rect lane = row.inset({0, em(0.25F)});
    paint::fill(rect_of({activity.births.min, activity.end()}, lane), faded(color, 0.18F), 0.2F);
    if (emitter.group || (std::ranges::all_of(emitter.spawn, is_burst) &&
                          find_parent_emitter(effect, emitter.id) == nullptr)) {
        return;
    }
    // The time of a parent's death or collision is not known from the file, so the bar is only
    // outlined.
    if (std::ranges::all_of(emitter.spawn, [](const Module& spawner) {
            return spawner.type->births->per >= BirthRule::Per::Trigger;
        })) {
        paint::outline(rect_of(activity.births, lane), faded(color, 0.6F));
        return;
    }
    paint::fill(rect_of(activity.births, lane), faded(color, 0.6F), 0.2F);
    if (const Schedule schedule = local_schedule_of(effect, emitter.id);
        schedule.loops && !schedule.state && x_of(schedule.length) - x_of(0) > em(1)) {
        for (double later = schedule.length; later < visible_.max; later += schedule.length) {
            paint::fill(rect_of({activity.births.min + later, activity.births.max + later}, lane)
                            .inset({1, em(0.27F)}),
                        faded(color, 0.3F));
        }
    }
}

void TimelinePanel::burst(Module& spawner, const Emitter& emitter, double origin, const Rect& row) {
    const Scope scope{spawner.id};
    const Effect& effect = workspace_.draft;
    const auto minimum = [&](KeyName name) {
        return value_bounds(spawner, name, effect.parameters).min;
    };
    const double time = minimum(keys::burst::time);
    const bool is_child = find_parent_emitter(effect, emitter.id) != nullptr;
    const Schedule followed = local_schedule_of(effect, emitter.id);
    const double schedule = is_child ? 1e4 : followed.length;
    constexpr double max_shown = 200;
    for (double cycle = 1; cycle < std::min(minimum(keys::burst::cycles), max_shown); ++cycle) {
        if (const double at = time + cycle * minimum(keys::burst::interval);
            at < schedule && visible_.contains(origin + at)) {
            paint::diamond({x_of(origin + at), row.centre().y}, 0.25F, theme::label);
        }
    }
    const bool repeats = followed.loops && !is_child && !spawner.get(keys::burst::once) &&
                         x_of(schedule) - x_of(0) > em(1);
    const double until =
        followed.state
            ? std::min(first_span_of(effect, followed, workspace_.state_visits).max, visible_.max)
            : visible_.max;
    for (double later = origin + time + schedule; repeats && later < until; later += schedule) {
        if (visible_.contains(later)) {
            paint::diamond({x_of(later), row.centre().y}, 0.25F, theme::faint);
        }
    }
    if (!visible_.contains(origin + time) && !ImGui::IsAnyItemActive()) {
        return;
    }
    const glm::vec2 at{std::max(x_of(origin + time), row.min.x), row.centre().y};
    const Address field{emitter.id, spawner.id, std::string{keys::burst::time.name}};
    const auto moved = dragged("burst", edge_at(at.x, row), time,
                               {0, std::max(schedule - 1 / effect.step_rate, 0.0)},
                               "A burst. Drag it to another time.");
    if (ImGui::IsItemActivated()) {
        workspace_.selection = {emitter.id};
    }
    paint::diamond(at, 0.55F, theme::panel);
    paint::diamond(at, 0.43F,
                   ImGui::IsItemHovered() || ImGui::IsItemActive() ? theme::text : theme::accent);
    if (moved) {
        slide(workspace_.draft, {.field = field, .direction = glm::dvec3{1, 0, 0}},
              {*moved - time, 0, 0}, 0);
        workspace_.undo_label = "move burst of " + emitter.name;
    }
}

/// Draws the handle at the end of a continuous emission, which sets the emitter's duration.
void TimelinePanel::duration_handle(Emitter& emitter, const Activity& activity, const Rect& row) {
    const bool streams = std::ranges::any_of(emitter.spawn, [](const Module& spawner) {
        using Per = BirthRule::Per;
        const Per per = spawner.type->births->per;
        return per == Per::Second || per == Per::Step || per == Per::Metre;
    });
    if (!streams || (!visible_.contains(activity.births.max) && !ImGui::IsAnyItemActive())) {
        return;
    }
    const Emitter* parent = find_parent_emitter(workspace_.draft, emitter.id);
    const double full_duration =
        parent == nullptr
            ? local_schedule_of(workspace_.draft, emitter.id).length
            : std::max(workspace_.activity[parent->id].lifetime.max - emitter.delay, 0.0);
    const Rect handle = edge_at(std::max(x_of(activity.births.max), row.min.x), row);
    if (const auto duration = dragged(
            "end", handle, std::min(emitter.duration.value_or(full_duration), full_duration),
            {0, full_duration}, "When the emitter stops spawning")) {
        emitter.duration = *duration < full_duration ? duration : std::nullopt;
        workspace_.undo_label = "change duration of " + emitter.name;
    }
    paint::fill(handle.inset({em(0.26F), em(0.2F)}),
                ImGui::IsItemHovered() ? theme::text : theme::label, 0.1F);
}

} // namespace mote::editor
