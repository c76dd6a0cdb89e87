#pragma once

#include "sim/instance_table.hpp"

namespace mote {

/// Does to an instance what the effect's preview track says. All of it is a function of the tick,
/// so it is the same after a seek.
class TrackPlayer {
public:
    /// `origin` is the step at which the track's time is zero. `carrier` may move the whole track.
    TrackPlayer(const Effect& effect, double origin, TransformPath carrier = {});

    /// Returns the transform on arriving at a time in steps, before any teleport there.
    [[nodiscard]] glm::mat4 transform_at(double steps) const;
    /// Returns whether an instance without particles still has to take that step, or a later one.
    [[nodiscard]] bool has_events_from(std::uint64_t tick) const {
        return events_.lower_bound(tick) != events_.end();
    }
    /// Sets the parameters that the instance has at its tick.
    void set_parameters(Instance& instance) const;
    /// Fires the events of the step that the instance is about to take.
    void fire_events(Instance& instance) const;

private:
    /// A change at a steady rate.
    struct Ramp {
        double begins;
        double steps;
        glm::dvec4 from;
        glm::dvec4 to;
    };
    /// A value, and its changes in order. Each starts from wherever the one before has got to.
    struct Ramps {
        glm::dvec4 initial{0};
        std::vector<Ramp> changes;

        void add(double begins, double steps, const glm::dvec4& to);
        [[nodiscard]] glm::dvec4 at(double step) const;
    };

    [[nodiscard]] glm::mat4 moved_at(double steps, double carried_steps) const;

    std::multimap<std::uint64_t, TrackEvent> events_; ///< By tick.
    std::map<std::string, Ramps> parameters_;
    Ramps position_;
    Ramps rotation_;
    TransformPath carrier_;
};

} // namespace mote
