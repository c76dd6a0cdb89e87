// The timeline's rows of keyframes, and the selecting, moving, scaling and easing of them.
#include "core/names.hpp"
#include "editor/panels/timeline.hpp"
#include "editor/widgets/basics.hpp"
#include "effect/model/slots.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// Returns the time of the preview at which an emitter's keyframes are at zero.
double keyframe_origin(const Workspace& workspace, const std::string& emitter) {
    return first_span_of(workspace.draft, schedule_of_emitter(workspace.draft, emitter),
                         workspace.state_visits)
        .min;
}

Range time_range_of(const KeyframeSelection& selection) {
    const auto [first, last] = std::ranges::minmax(selection, {}, &KeyframeRef::time);
    return {first.time, last.time};
}

void paint_keyframe(glm::vec2 at, Easing easing, ImU32 color) {
    if (easing == Easing::Hold) {
        paint::fill(Rect::around(at, em(0.28F)), color);
    } else if (easing == Easing::Linear) {
        paint::diamond(at, 0.4F, color);
    } else {
        paint::dot(at, 0.32F, color);
    }
}

} // namespace

void TimelinePanel::keyframe_rows(const std::string& emitter, int depth) {
    const auto add_rows = [&](const Module& module) {
        for (std::size_t i = 0; const Parameter& parameter : module.type->parameters) {
            if (const auto* quantity = std::get_if<Quantity>(&module.values[i++]);
                quantity != nullptr && quantity->has_keyframes()) {
                // Two listed modules can each have a position, so those rows name their module.
                const bool is_listed =
                    slots::modules.accepts(*module.type) || slots::renderers.accepts(*module.type);
                keyframe_row({emitter, module.id, parameter.name},
                             is_listed ? module.type->display_name() + ' ' +
                                             lower_case(parameter.display_name())
                                       : parameter.display_name(),
                             quantity->keyframes, depth + 1);
            }
        }
    };
    if (const Emitter* owner = find_emitter(workspace_.draft, emitter)) {
        for_each_module(*owner, add_rows);
    } else {
        std::ranges::for_each(workspace_.draft.modules, add_rows);
    }
}

void TimelinePanel::keyframe_row(const Address& field, const std::string& name,
                                 const std::vector<Keyframe>& keyframes, int depth) {
    const Scope scope{fmt::format("keys {}/{}/{}", field.emitter, field.module, field.parameter)};
    bool clicked = false;
    const Rect row = begin_row(name, depth, theme::keyframe, false, clicked);
    tooltip(name + "\nClick to select all of its keyframes.");
    if (clicked) {
        std::erase_if(selected_, [&](const KeyframeRef& ref) {
            return !ImGui::GetIO().KeyShift || ref.field == field;
        });
        std::ranges::transform(keyframes, std::back_inserter(selected_), [&](const Keyframe& one) {
            return KeyframeRef{field, one.time};
        });
        workspace_.go_to(field);
    }
    const double origin = keyframe_origin(workspace_, field.emitter);
    paint::fill(rect_of({origin + keyframes.front().time, origin + keyframes.back().time}, row)
                    .inset({0, em(0.56F)}),
                faded(theme::keyframe, 0.45F));
    for (int number = 0; const Keyframe& one : keyframes) {
        const Scope key_scope{number++};
        keyframe({field, one.time}, one.easing, origin, row);
    }
    scale_handle(field, origin, row);
    scrub("rest", row);
}

void TimelinePanel::keyframe(const KeyframeRef& ref, Easing easing, double origin,
                             const Rect& row) {
    if (!visible_.contains(origin + ref.time)) {
        return;
    }
    const glm::vec2 at{x_of(origin + ref.time), row.centre().y};
    invisible_button("keyframe", Rect::around(at, em(0.45F)),
                     ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    tooltip("Drag to move it, and Shift+click to select more. Right-click for its easing, and "
            "double-click to go to it.");
    if (ImGui::IsItemActivated()) {
        const bool adds = ImGui::GetIO().KeyShift;
        if (std::ranges::count(selected_, ref) == 0) {
            selected_.resize(adds ? selected_.size() : 0);
            selected_.push_back(ref);
        } else if (adds) {
            std::erase(selected_, ref);
        }
        workspace_.selection = {ref.field.emitter};
        opens_keyframe_menu_ = ImGui::IsMouseDown(ImGuiMouseButton_Right);
        if (!opens_keyframe_menu_ && !selected_.empty()) {
            const double earliest = time_range_of(selected_).min;
            keyframe_drag_ = {workspace_.draft, selected_, mouse_position(),
                              [this, ref, earliest, speed = clock_.speed](const KeyframeRef& moved,
                                                                          double seconds) {
                                  return moved.time +
                                         std::max(snapped(ref.time + seconds * speed) - ref.time,
                                                  -earliest);
                              },
                              "move keyframes"};
        }
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            workspace_.preview.transport.playing = false;
            workspace_.preview.transport.seek(clock_.to_effect(origin + ref.time));
        }
    }
    paint_keyframe(at, easing,
                   std::ranges::count(selected_, ref) > 0 ? theme::text
                   : ImGui::IsItemHovered()               ? theme::highlight
                                                          : theme::keyframe);
}

/// Draws the bracket after the last selected keyframe, which scales them all about the first.
void TimelinePanel::scale_handle(const Address& field, double origin, const Rect& row) {
    const Range times = selected_.empty() ? Range{} : time_range_of(selected_);
    const auto last = std::ranges::find(selected_, times.max, &KeyframeRef::time);
    if (times.max == times.min || last->field != field) {
        return;
    }
    const float x = std::min(x_of(origin + times.max) + em(0.8F), row.max.x - em(0.3F));
    const Rect handle{{x - em(0.3F), row.min.y}, {x + em(0.3F), row.max.y}};
    invisible_button("scale", handle);
    tooltip("Drag to scale the selected keyframes in time.");
    paint::fill(handle.inset({em(0.2F), em(0.15F)}),
                ImGui::IsItemHovered() ? theme::highlight : theme::text, 0.1F);
    if (ImGui::IsItemActivated()) {
        keyframe_drag_ = {
            workspace_.draft, selected_, mouse_position(),
            [this, times, speed = clock_.speed](const KeyframeRef& moved, double seconds) {
                const double factor =
                    (snapped(times.max + seconds * speed) - times.min) / (times.max - times.min);
                return times.min + (moved.time - times.min) * std::max(factor, 0.05);
            },
            "scale keyframes"};
    }
}

void TimelinePanel::drag_keyframes() {
    if (!keyframe_drag_ || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        keyframe_drag_.reset();
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) {
        const double seconds = seconds_at(mouse_position().x) - seconds_at(keyframe_drag_->from.x);
        workspace_.draft = keyframe_drag_->before;
        selected_ = retime_keyframes(
            workspace_.draft, keyframe_drag_->selected,
            [&](const KeyframeRef& ref) { return keyframe_drag_->retime(ref, seconds); });
        workspace_.show_playhead_values();
        workspace_.undo_label = keyframe_drag_->label;
    }
}

void TimelinePanel::edit_selected_keyframes() {
    Effect& effect = workspace_.draft;
    if (std::exchange(opens_keyframe_menu_, false)) {
        ImGui::OpenPopup("keyframes");
    }
    const bool clicked_elsewhere =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsPopupOpen("keyframes") &&
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    std::erase_if(selected_, [&](const KeyframeRef& ref) {
        return clicked_elsewhere || find_keyframe(effect, ref) == nullptr;
    });
    has_delete_key_ = !selected_.empty();
    bool removes = has_delete_key_ && !ImGui::GetIO().WantTextInput && pressed(Key::Delete);
    if (begin_popup("keyframes")) {
        for (std::size_t index = 0; index < easing_names.size() && !selected_.empty(); ++index) {
            const auto easing = static_cast<Easing>(index);
            if (menu_item(title_of(easing_names.at(index)),
                          find_keyframe(effect, selected_.back())->easing == easing)) {
                std::ranges::for_each(selected_, [&](const KeyframeRef& ref) {
                    find_keyframe(effect, ref)->easing = easing;
                });
                workspace_.undo_label = "ease keyframes";
            }
        }
        ImGui::Separator();
        removes |= menu_item("Delete");
        ImGui::EndPopup();
    }
    if (removes) {
        remove_keyframes(effect, std::exchange(selected_, {}));
        workspace_.undo_label = "delete keyframes";
    }
}

} // namespace mote::editor
