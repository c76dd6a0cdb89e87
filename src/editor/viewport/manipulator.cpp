#include "editor/viewport/manipulator.hpp"

#include "core/names.hpp"
#include "editor/viewport/orbit.hpp"
#include "editor/widgets/basics.hpp"
#include "effect/json/values.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::editor {
namespace {

ImU32 color_of(const Sketch& sketch) {
    return sketch.stage == Stage::Shape        ? theme::accent
           : sketch.stage == Stage::Collider   ? theme::solid
           : sketch.stage == Stage::Extinction ? theme::warning
                                               : theme::force;
}

/// Such as "Radius: 1.5 m".
std::string reading_of(const Effect& effect, const Address& field) {
    const Module& module = *find_module(effect, field);
    const Parameter& parameter = module.type->parameters[module.type->index_of(field.parameter)];
    return parameter.type == ValueType::Path
               ? title_of(parameter.name)
               : fmt::format("{}: {} {}", title_of(parameter.name),
                             json::write_value(module[field.parameter], parameter), parameter.unit);
}

} // namespace

std::vector<Handle> Manipulator::handles(const Projector& projector) {
    const Effect& effect = workspace_.draft;

    std::vector<Handle> all;
    std::vector<Hold> holds;
    std::optional<Hold> point_hold;
    for (const Sketch& sketch : sketches_) {
        if (sketch.subject != selection_) {
            continue;
        }
        holds.push_back(sketch.hold);
        for (const Grip& grip : sketch.grips) {
            if (point_ && grip.field == point_->field && grip.index == point_->index) {
                point_hold = hold_of(grip);
            } else if (auto handle = handle_of(grip, color_of(sketch), effect, projector)) {
                all.push_back(std::move(*handle));
            }
        }
    }
    if (!holds.empty()) {
        const Hold& hold =
            point_hold.value_or(holds[std::min(sketch_of_module_, holds.size() - 1)]);
        const std::vector<Handle> tool =
            handles_of(point_hold ? Tool::Move : workspace_.view.tool, hold, effect, projector);
        all.insert(all.begin(), tool.begin(), tool.end());
    }
    return all;
}

void Manipulator::paint_sketch(const Sketch& sketch, const Projector& projector) const {
    const bool selected = sketch.subject == selection_;
    const ImU32 color = faded(color_of(sketch), selected ? 0.9F : 0.4F);
    for (const auto& line : sketch.lines) {
        for (const auto& piece : projector.line(line)) {
            paint::line(piece, color, selected ? 0.09F : 0.06F);
        }
    }
    if (const auto origin = projector.point(sketch.hold.origin);
        origin && (sketch.subject.module.empty() || !sketch.hold.position.parameter.empty())) {
        paint::diamond(*origin, 0.32F, color);
        landmarks::mark(fmt::format("origin {}/{}", sketch.subject.emitter, sketch.subject.module),
                        im(*origin), im(*origin));
    }
}

bool Manipulator::run(const Projector& projector) {
    if (drag_ && !ImGui::IsItemActive()) {
        drag_.reset();
        return true;
    }
    if (drag_) {
        continue_drag();
    }
    sketches_.clear();
    if (workspace_.view.outlines) {
        sketches_ = sketch_effect(workspace_.draft, workspace_.selection.emitter,
                                  visible_height(workspace_.view.camera) / 6);
    }
    // A module with nothing to show leaves the handles to its emitter.
    const bool sketched = std::ranges::count(sketches_, workspace_.selection, &Sketch::subject) > 0;
    const Address subject = sketched ? workspace_.selection : Address{workspace_.selection.emitter};
    if (std::exchange(selection_, subject) != subject) {
        sketch_of_module_ = 0;
        point_.reset();
    }
    for (const Sketch& sketch : sketches_) {
        paint_sketch(sketch, projector);
    }

    const std::vector<Handle> all = handles(projector);
    const auto nearest = std::ranges::min_element(
        all, {}, [](const Handle& handle) { return handle.distance_to(pointer()); });
    const bool free =
        ImGui::IsItemHovered() && (!ImGui::IsItemActive() || ImGui::IsItemActivated());
    const Handle* pointed_at =
        free && nearest != all.end() && nearest->distance_to(pointer()) < em(0.5F) ? &*nearest
                                                                                   : nullptr;
    for (const Handle& handle : all) {
        handle.paint(drag_ ? handle.name == drag_->handle.name : &handle == pointed_at);
    }
    if (pointed_at != nullptr && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        drag_ = {*pointed_at, workspace_.draft, pointer()};
        if (pointed_at->grip && !pointed_at->grip->way) {
            point_ = pointed_at->grip;
        }
    } else if (pointed_at != nullptr) {
        tooltip(reading_of(workspace_.draft, pointed_at->field));
    }
    return drag_.has_value();
}

void Manipulator::continue_drag() {
    if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
        return;
    }
    Preferences steps = workspace_.preferences;
    if (steps.snapping == ImGui::GetIO().KeyCtrl) {
        steps.move_snap = steps.turn_snap = steps.scale_snap = 0;
    }
    const Handle& handle = drag_->handle;
    workspace_.draft = drag_->before;
    if (pressed(Key::Escape)) {
        drag_->handle.drag = [](auto&&... /*ignored*/) {};
    }
    handle.drag(workspace_.draft, drag_->from, pointer(), steps);
    const Emitter* emitter = find_emitter(workspace_.draft, handle.field.emitter);
    workspace_.undo_label =
        fmt::format("drag {} of {}", lower_case(title_of(handle.field.parameter)),
                    selection_.module.empty() && emitter != nullptr
                        ? emitter->name
                        : lower_case(title_of(handle.field.module)));
    ImGui::SetTooltip("%s", reading_of(workspace_.draft, handle.field).c_str());
}

bool Manipulator::select_outlined(const Projector& projector) {
    point_.reset();
    auto nearest = sketches_.end();
    float least = em(0.45F);
    for (auto sketch = sketches_.begin(); sketch != sketches_.end(); ++sketch) {
        const auto origin = projector.point(sketch->hold.origin);
        float distance = origin ? glm::distance(*origin, pointer()) - em(0.3F) : least;
        for (const auto& line : sketch->lines) {
            for (const auto& piece : projector.line(line)) {
                distance = std::min(distance, distance_to_line(pointer(), piece));
            }
        }
        if (distance < least) {
            least = distance;
            nearest = sketch;
        }
    }
    if (nearest == sketches_.end()) {
        return false;
    }
    workspace_.go_to(nearest->subject);
    selection_ = nearest->subject;
    sketch_of_module_ = static_cast<std::size_t>(
        std::ranges::count(sketches_.begin(), nearest, selection_, &Sketch::subject));
    return true;
}

} // namespace mote::editor
