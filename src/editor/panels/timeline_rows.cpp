#include "editor/panels/timeline.hpp"
#include "editor/viewport/handling.hpp"
#include "editor/widgets/basics.hpp"
#include "effect/extremes.hpp"
#include "effect/settings.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

template <class Owner>
Range range_of_setting(const Owner& owner, std::string_view name) {
    return std::ranges::find(settings_of(owner).parameters, name, &Parameter::name)->range;
}

Area edge_at(float x, const Area& row) {
    return {{x - em(0.35F), row.corner.y}, {x + em(0.35F), row.end.y}};
}

bool is_burst(const Module& spawner) {
    return spawner.type == find_module_type("burst");
}

} // namespace

Area TimelinePanel::begin_row(const std::string& id, const std::string& name, int depth) {
    const Area row = Area::next({0, em(1.25F)});
    const float split = static_cast<float>(across_.min) - em(0.5F);
    const bool selected = id == workspace_.selection.emitter;
    paint::fill(row, selected ? theme::raised : 0, 0.2F);
    if (hot_area("name", {row.corner, {split, row.end.y}})) {
        workspace_.selection = {id};
    }
    if (selected) {
        keep_in_sight(id);
    }
    const Area label{row.corner + glm::vec2{em(0.3F + 0.5F * static_cast<float>(depth)), 0},
                     {split, row.end.y}};
    paint::text(label, shortened(name, label.size().x), selected ? theme::text : theme::label);
    return {{split, row.corner.y}, row.end};
}

void TimelinePanel::effect_row() {
    const Scope scope{"effect"};
    Effect& effect = workspace_.draft;
    const Area row = begin_row("", effect.loop ? "Duration, looping" : "Duration", 0);
    if (shown_.holds(effect.duration)) {
        if (const auto duration =
                dragged("end", edge_at(x_of(effect.duration), row), effect.duration,
                        range_of_setting(effect, "duration"), "How long the spawn schedule runs")) {
            effect.duration = *duration;
            workspace_.undo_label = "change duration";
        }
        paint::fill(Area::of_item().inset({em(0.24F), em(0.2F)}), theme::label, 0.1F);
    }
    paint::fill(stretch({0, effect.duration}, row).inset({0, em(0.55F)}), theme::faint);
    scrub("rest", row);
}

void TimelinePanel::emitter_row(Emitter& emitter, int depth) {
    const auto found = workspace_.activity.find(emitter.id);
    if (found == workspace_.activity.end()) {
        return;
    }
    const Activity& activity = found->second;
    const Scope scope{"id " + emitter.id};
    const Area row = begin_row(emitter.id, emitter.name, depth);
    paint_bar(emitter, activity, row);
    for (Module& spawner : emitter.spawn) {
        if (is_burst(spawner)) {
            burst(spawner, emitter, activity.origin, row);
        }
    }
    end_grip(emitter, activity, row);
    if (const auto delay =
            dragged("bar", stretch({activity.births.min, activity.end()}, row), emitter.delay,
                    range_of_setting(emitter, "delay"),
                    "When it can emit, and how long its particles can live. Drag to delay it.")) {
        emitter.delay = *delay;
        workspace_.undo_label = "delay " + emitter.name;
    }
    if (ImGui::IsItemActivated()) {
        workspace_.selection = {emitter.id};
    }
    scrub("rest", row);
}

void TimelinePanel::paint_bar(const Emitter& emitter, const Activity& activity,
                              const Area& row) const {
    const Effect& effect = workspace_.draft;
    const ImU32 color = emitter.id == workspace_.selection.emitter ? theme::accent : theme::label;
    const Area lane = row.inset({0, em(0.25F)});
    paint::fill(stretch({activity.births.min, activity.end()}, lane), faded(color, 0.18F), 0.2F);
    if (std::ranges::all_of(emitter.spawn, is_burst) &&
        find_parent(effect, emitter.id) == nullptr) {
        return;
    }
    // When a parent dies or collides is not known from the file, so that is shown only as a chance.
    if (std::ranges::all_of(emitter.spawn, [](const Module& spawner) {
            return spawner.type->births->per >= BirthRule::Per::Trigger;
        })) {
        paint::outline(stretch(activity.births, lane), faded(color, 0.6F));
        return;
    }
    paint::fill(stretch(activity.births, lane), faded(color, 0.6F), 0.2F);
    if (effect.loop && x_of(effect.duration) - x_of(0) > em(1)) {
        for (double later = effect.duration; later < shown_.max; later += effect.duration) {
            paint::fill(stretch({activity.births.min + later, activity.births.max + later}, lane)
                            .inset({1, em(0.27F)}),
                        faded(color, 0.3F));
        }
    }
}

void TimelinePanel::burst(Module& spawner, const Emitter& emitter, double origin, const Area& row) {
    const Scope scope{spawner.id};
    const Effect& effect = workspace_.draft;
    const auto least = [&](std::string_view name) {
        return extremes_of(spawner, name, effect.parameters).min;
    };
    const double time = least("time");
    const double schedule = find_parent(effect, emitter.id) == nullptr ? effect.duration : 1e4;
    constexpr double most_shown = 200;
    for (double cycle = 1; cycle < std::min(least("cycles"), most_shown); ++cycle) {
        if (const double at = time + cycle * least("interval");
            at < schedule && shown_.holds(origin + at)) {
            paint::diamond({x_of(origin + at), row.middle().y}, 0.25F, theme::label);
        }
    }
    const bool repeats = effect.loop && schedule == effect.duration && !spawner.sets("once") &&
                         x_of(effect.duration) - x_of(0) > em(1);
    for (double later = origin + time + schedule; repeats && later < shown_.max;
         later += schedule) {
        if (shown_.holds(later)) {
            paint::diamond({x_of(later), row.middle().y}, 0.25F, theme::faint);
        }
    }
    if (!shown_.holds(origin + time) && !ImGui::IsAnyItemActive()) {
        return;
    }
    const glm::vec2 at{std::max(x_of(origin + time), row.corner.x), row.middle().y};
    const Address field{emitter.id, spawner.id, "time"};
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
        slide(workspace_.draft, {.field = field, .way = glm::dvec3{1, 0, 0}}, {*moved - time, 0, 0},
              0);
        workspace_.undo_label = "move burst of " + emitter.name;
    }
}

/// The end of a stream, which sets the emitter's own duration.
void TimelinePanel::end_grip(Emitter& emitter, const Activity& activity, const Area& row) {
    const bool streams = std::ranges::any_of(emitter.spawn, [](const Module& spawner) {
        using Per = BirthRule::Per;
        const Per per = spawner.type->births->per;
        return per == Per::Second || per == Per::Step || per == Per::Metre;
    });
    if (!streams || (!shown_.holds(activity.births.max) && !ImGui::IsAnyItemActive())) {
        return;
    }
    const Emitter* parent = find_parent(workspace_.draft, emitter.id);
    const double whole =
        parent == nullptr
            ? workspace_.draft.duration
            : std::max(workspace_.activity[parent->id].lifetime.max - emitter.delay, 0.0);
    const Area grip = edge_at(std::max(x_of(activity.births.max), row.corner.x), row);
    if (const auto duration =
            dragged("end", grip, std::min(emitter.duration.value_or(whole), whole), {0, whole},
                    "When it stops emitting")) {
        emitter.duration = *duration < whole ? duration : std::nullopt;
        workspace_.undo_label = "change duration of " + emitter.name;
    }
    paint::fill(grip.inset({em(0.26F), em(0.2F)}),
                ImGui::IsItemHovered() ? theme::text : theme::label, 0.1F);
}

} // namespace mote::editor
