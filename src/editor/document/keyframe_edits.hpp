#pragma once

#include "effect/analysis/schedules.hpp"
#include "effect/model/address.hpp"

#include <functional>

namespace mote::editor {

/// Returns the index of the keyframe at a time, if there is one.
[[nodiscard]] std::optional<std::size_t> keyframe_at(const Quantity& quantity, double time);
/// Adds a keyframe, or changes the one at that time. A value that has too many is left alone.
void set_keyframe(Quantity& quantity, double time, glm::dvec4 value);
/// Without its last keyframe, a value becomes a constant.
void remove_keyframe(Quantity& quantity, double time);

/// Returns the time in an emitter's schedule at which a keyframe is set for a time of the preview.
[[nodiscard]] double keyframe_time(const Effect& effect, const std::string& emitter,
                                   Playhead playhead);

struct KeyframeRef {
    Address field;
    double time = 0;

    bool operator==(const KeyframeRef&) const = default;
};
using KeyframeSelection = std::vector<KeyframeRef>;

/// Returns null if there is no such keyframe.
[[nodiscard]] Keyframe* find_keyframe(Effect& effect, const KeyframeRef& ref);
/// Moves each keyframe to `retime(ref)`, where it replaces any other. Returns where they now are.
KeyframeSelection retime_keyframes(Effect& effect, const KeyframeSelection& selection,
                                   const std::function<double(const KeyframeRef&)>& retime);
void remove_keyframes(Effect& effect, const KeyframeSelection& selection);

/// Lets fields and gizmos treat a value with keyframes as a constant. Between `show` and `commit`,
/// its `base` is its value at the playhead, and a change to that becomes a keyframe there.
class PlayheadValues {
public:
    void show(Effect& draft, const Playhead& playhead);
    /// With `auto_key`, a change to a constant gives it keyframes too. Returns whether it set any.
    bool commit(Effect& draft, bool auto_key) const;

private:
    Effect shown_;
    Playhead playhead_;
};

} // namespace mote::editor
