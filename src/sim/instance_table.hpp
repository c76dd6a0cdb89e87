#pragma once

#include "compiler/compiled_effect.hpp"
#include "sim/character_rig.hpp"
#include "sim/clock.hpp"

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace mote {

/// An instance's index in the table, and so in every pool.
enum class InstanceId : std::uint32_t {};

using TransformPath = std::function<glm::mat4(double steps)>;
using PosePath = std::function<CharacterPose(double steps)>;

/// A trigger that the host fires, in world space.
struct HostTrigger {
    std::string trigger;
    glm::vec3 position;
    glm::vec3 up;
};

/// One playing copy of an effect.
struct Instance {
    /// Without a seed, the first instance uses the effect's, and each later instance a different
    /// one.
    std::optional<std::uint32_t> seed;
    /// From effect space, in which particles are simulated, to world space.
    glm::mat4 transform{1};
    /// The transform of a moving instance, as a function of time in steps.
    TransformPath transform_path;
    /// The pose that a game gives the character. Without it, the effect's own clip plays.
    PosePath pose_path;
    /// The character's poses at `pose_tick` and at the tick after it. They span the last step.
    std::array<std::shared_ptr<const PackedPose>, 2> poses;
    /// The pose that the step before ended in. It differs from the first of `poses` after a snap.
    std::shared_ptr<const PackedPose> last_pose;
    std::uint64_t pose_tick = 0;
    bool snaps_pose = false; ///< Whether the next step ignores the last pose.
    /// The instance's overrides of the effect's named parameters.
    std::map<std::string, glm::dvec4> parameters;

    std::optional<glm::mat4> teleport_target;   ///< Where the next step starts, after a teleport.
    std::vector<HostTrigger> host_triggers;     ///< These fire in the next step.
    std::optional<std::string> requested_state; ///< It is entered in the next step.
    bool stopped = false;
    bool shown_at_start = false;        ///< See Simulation::show_start.
    bool reports_events = true;         ///< Whether the instance's events go to the EventReadback.
    double speed = 1;                   ///< How fast its time passes. At 0 it is paused.
    std::optional<float> view_distance; ///< From the game's camera, for emitters' distance ranges.

    /// Set until the first step of a play. What the pools hold for the instance is then stale.
    bool needs_reset = true;
    bool idle = false;     ///< Whether a read-back has shown that it has no particles.
    bool measured = false; ///< Whether it is at rest, and the host has its counts and bounds.
    Quality highest_quality = Quality::Low; ///< Of the steps since the reset.
    /// Incremented when the host may have given it new particles, so that older read-backs are
    /// stale.
    std::uint32_t revision = 0;

    Clock clock;
    std::uint64_t tick = 0;   ///< The number of steps taken.
    std::uint32_t serial = 0; ///< How many instances were created before this one.
    double origin = 0;        ///< The step at which the prewarm ends and playback starts.

    void fire(HostTrigger firing) {
        host_triggers.push_back(std::move(firing));
        ++revision;
    }
    /// Sets the poses to those at `first` and at the next tick.
    void set_poses(const CharacterRig& rig, std::uint64_t first, double step_rate) {
        const auto pose_at = [&](std::uint64_t at) {
            const auto steps = static_cast<double>(at);
            return std::make_shared<const PackedPose>(
                rig.pack(pose_path ? pose_path(steps) : rig.clip_pose(steps / step_rate)));
        };
        const bool continues = poses[1] && pose_tick + 1 == first;
        last_pose = continues ? poses[1] : pose_at(first);
        poses = {continues && snaps_pose ? pose_at(first) : last_pose, pose_at(first + 1)};
        pose_tick = first;
        snaps_pose = false;
    }
    void request_state(std::string name) {
        requested_state = std::move(name);
        stopped = false;
        ++revision;
    }

    [[nodiscard]] glm::dvec4 value_of(const std::string& name,
                                      const NamedParameter& parameter) const {
        const auto own = parameters.find(name);
        const Range range = parameter.declaration(name).range;
        return own == parameters.end() ? parameter.value
                                       : glm::clamp(own->second, range.min, range.max);
    }
    [[nodiscard]] bool may_have_particles() const { return !needs_reset && !idle; }
    [[nodiscard]] bool may_have_particles(const CompiledEmitter& emitter) const {
        return may_have_particles() && highest_quality >= emitter.min_quality;
    }
    /// Once its states have begun, only the GPU knows, and the instance is not idle until they end.
    [[nodiscard]] bool is_scheduled(const CompiledEffect& effect) const {
        if (!effect.states.empty()) {
            return requested_state || (needs_reset && !stopped);
        }
        return !stopped && (effect.loop || static_cast<double>(tick) <= effect.last_birth);
    }
    [[nodiscard]] bool may_spawn(const CompiledEffect& effect) const {
        return ((effect.has_schedule || !effect.states.empty()) && is_scheduled(effect)) ||
               !host_triggers.empty();
    }
    /// Returns the transform that particles which follow a teleport are drawn with.
    [[nodiscard]] const glm::mat4& drawn_transform() const {
        return teleport_target ? *teleport_target : transform;
    }
    [[nodiscard]] bool is_prewarming() const { return clock.playhead < origin; }
    [[nodiscard]] bool is_behind() const { return tick < clock.due_tick(); }
    [[nodiscard]] glm::mat4 transform_at(std::uint64_t step) const {
        return transform_path ? transform_path(static_cast<double>(step))
                              : teleport_target.value_or(transform);
    }
};

/// The instances of one effect, with gaps where some were removed.
using InstanceTable = std::vector<std::optional<Instance>>;

/// For each slot of an old table, the slot of a new one that takes its particles.
using InstanceMap = std::vector<std::optional<InstanceId>>;

} // namespace mote
