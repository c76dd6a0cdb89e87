#include "editor/document/keyframe_edits.hpp"

#include "editor/document/group_clock.hpp"
#include "effect/model/limits.hpp"

#include <glm/common.hpp>

namespace mote::editor {
namespace {

double rounded_time(double time) {
    return std::clamp(std::round(time * 1e6) / 1e6, 0.0, limits::event_time);
}

void insert_keyframe(Quantity& quantity, const Keyframe& keyframe) {
    std::vector<Keyframe> keyframes = quantity.keyframes;
    std::erase_if(keyframes, [&](const Keyframe& other) {
        return std::abs(other.time - keyframe.time) < limits::keyframe_gap;
    });
    if (keyframes.size() < limits::keyframes) {
        keyframes.insert(std::ranges::upper_bound(keyframes, keyframe.time, {}, &Keyframe::time),
                         keyframe);
        quantity.set_keyframes(keyframes);
    }
}

Quantity* find_quantity(Effect& effect, const Address& field) {
    Module* module = find_module(effect, field);
    return module != nullptr && module->type->has_key(field.parameter)
               ? std::get_if<Quantity>(&(*module)[field.parameter])
               : nullptr;
}

/// Calls `visit(quantity, parameter, address)` on each value that can have keyframes.
template <class Visit>
void for_each_varying(Effect& effect, const Visit& visit) {
    for_each_owned_module(effect, [&](Module& module, const std::string& emitter) {
        for (std::size_t i = 0; const Parameter& parameter : module.type->parameters) {
            if (auto* quantity = std::get_if<Quantity>(&module.values[i++]);
                quantity != nullptr && parameter.varies) {
                visit(*quantity, parameter, [&] {
                    return Address{emitter, module.id, parameter.name};
                });
            }
        }
    });
}

} // namespace

std::optional<std::size_t> keyframe_at(const Quantity& quantity, double time) {
    const auto found = std::ranges::find_if(quantity.keyframes, [&](const Keyframe& keyframe) {
        return std::abs(keyframe.time - time) < limits::keyframe_gap;
    });
    return found != quantity.keyframes.end()
               ? std::optional{static_cast<std::size_t>(found - quantity.keyframes.begin())}
               : std::nullopt;
}

void set_keyframe(Quantity& quantity, double time, glm::dvec4 value) {
    // It takes the easing of the keyframe that it replaces, or of the span that it divides.
    Easing easing = Easing::Linear;
    for (const Keyframe& keyframe : quantity.keyframes) {
        easing = keyframe.time < time + limits::keyframe_gap ? keyframe.easing : easing;
    }
    insert_keyframe(quantity, {rounded_time(time), value, easing});
}

void remove_keyframe(Quantity& quantity, double time) {
    if (const auto index = keyframe_at(quantity, time)) {
        const auto removed = quantity.keyframes.begin() + static_cast<std::ptrdiff_t>(*index);
        quantity.base = removed->value;
        quantity.keyframes.erase(removed);
        if (quantity.keyframes.empty()) {
            quantity.distribution = Distribution::Constant;
        } else {
            quantity.base = quantity.keyframes.front().value;
        }
    }
}

double keyframe_time(const Effect& effect, const std::string& emitter, Playhead playhead) {
    playhead.seconds = std::round(playhead.seconds * effect.step_rate) / effect.step_rate;
    const GroupClock clock = clock_of(effect, emitter);
    const double time =
        clock.to_local(time_in_schedule(effect, schedule_of_emitter(effect, emitter), playhead));
    return rounded_time(
        clock.schedule && clock.schedule->loops ? std::fmod(time, clock.schedule->length) : time);
}

Keyframe* find_keyframe(Effect& effect, const KeyframeRef& ref) {
    Quantity* quantity = find_quantity(effect, ref.field);
    const auto index = quantity != nullptr ? keyframe_at(*quantity, ref.time) : std::nullopt;
    return index ? &quantity->keyframes[*index] : nullptr;
}

KeyframeSelection retime_keyframes(Effect& effect, const KeyframeSelection& selection,
                                   const std::function<double(const KeyframeRef&)>& retime) {
    KeyframeSelection moved;
    std::vector<Keyframe> keyframes;
    for (const KeyframeRef& ref : selection) {
        if (const Keyframe* keyframe = find_keyframe(effect, ref)) {
            moved.push_back({ref.field, rounded_time(retime(ref))});
            keyframes.push_back({moved.back().time, keyframe->value, keyframe->easing});
        }
    }
    remove_keyframes(effect, selection);
    for (std::size_t i = 0; i < moved.size(); ++i) {
        insert_keyframe(*find_quantity(effect, moved[i].field), keyframes[i]);
    }
    return moved;
}

void remove_keyframes(Effect& effect, const KeyframeSelection& selection) {
    for (const KeyframeRef& ref : selection) {
        if (Quantity* quantity = find_quantity(effect, ref.field)) {
            remove_keyframe(*quantity, ref.time);
        }
    }
}

void PlayheadValues::show(Effect& draft, const Playhead& playhead) {
    for_each_varying(draft, [&](Quantity& quantity, const Parameter& parameter,
                                const auto& address) {
        if (quantity.has_keyframes()) {
            const double time = keyframe_time(draft, address().emitter, playhead);
            const double precision = parameter.type == ValueType::Integer ? 1 : 1e6;
            const auto index = keyframe_at(quantity, time);
            quantity.base =
                index ? quantity.keyframes[*index].value
                      : glm::clamp(glm::round(to_curve(quantity.keyframes).at(time) * precision) /
                                       precision,
                                   parameter.range.min, parameter.range.max);
        }
    });
    shown_ = draft;
    playhead_ = playhead;
}

bool PlayheadValues::commit(Effect& draft, bool auto_key) const {
    const bool edited = draft != shown_;
    bool keyed = false;
    for_each_varying(draft, [&](Quantity& quantity, const Parameter& /*parameter*/,
                                const auto& address) {
        const bool takes_keys = quantity.has_keyframes() ||
                                (auto_key && quantity.distribution == Distribution::Constant);
        const Module* before = edited && takes_keys ? find_module(shown_, address()) : nullptr;
        const auto* shown = before != nullptr && before->type->has_key(address().parameter)
                                ? std::get_if<Quantity>(&(*before)[address().parameter])
                                : nullptr;
        if (shown != nullptr && shown->distribution == quantity.distribution &&
            shown->keyframes == quantity.keyframes && shown->base != quantity.base) {
            const glm::dvec4 value = quantity.base;
            if (!quantity.has_keyframes()) {
                set_keyframe(quantity, 0, shown->base);
            }
            set_keyframe(quantity, keyframe_time(shown_, address().emitter, playhead_), value);
            keyed = true;
        }
        quantity.base = quantity.has_keyframes() ? quantity.keyframes.front().value : quantity.base;
    });
    return keyed;
}

} // namespace mote::editor
