#pragma once

#include "effect/analysis/warnings.hpp"
#include "effect/composition/value_transform.hpp"

#include <set>

namespace mote {

/// Applies a group's transform to emitters, by rewriting their values.
struct EmitterTransformer {
    GroupTransform transform;
    const NamedParameters& named;
    /// The triggers that particles fire. They carry a position, which is already transformed.
    std::set<std::string> fired_triggers;
    std::vector<Warning>& warnings;

    /// Transforms an emitter and its descendants. It does not apply the delay.
    void apply(Emitter& emitter, bool has_parent) const;
    void apply(Module& module, const GroupTransform& placed, const std::string& emitter) const;

private:
    void place(Emitter& emitter, bool has_parent) const;
};

[[nodiscard]] std::set<std::string> triggers_fired_by(const std::vector<Emitter>& emitters);

/// Makes a whole effect `scale` times as large, and `time_scale` times as fast. Returns a warning
/// for each value that could not follow.
std::vector<Warning> scale_effect(Effect& effect, double scale, double time_scale);

} // namespace mote
