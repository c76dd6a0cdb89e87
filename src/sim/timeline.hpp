#pragma once

#include "sim/simulation.hpp"

#include <map>

namespace mote {

/// Seeks a simulation's only instance to any time, with exactly the result of playing from the
/// start, by restoring a checkpoint and replaying. Times are in steps, including the prewarm.
class Timeline {
public:
    static constexpr std::uint64_t checkpoint_interval = 30;
    static constexpr std::size_t default_budget = std::size_t{512} << 20U;

    Timeline(Simulation& simulation, InstanceId instance)
        : simulation_(simulation), instance_(instance) {}

    /// How many bytes of GPU memory the checkpoints may use.
    std::size_t budget = default_budget;

    /// Sets the target time. Nothing is simulated until `step_toward_target`.
    void seek(double steps);
    /// Like a forward seek, but keeps the live particles even after an edit.
    void play_to(double steps) { target_ = steps; }
    /// Drops the checkpoints. Call this after a change to how particles move or are stored.
    void invalidate();

    /// Runs at most `max_steps` steps, and returns how many it ran.
    std::uint64_t step_toward_target(std::uint64_t max_steps);

    [[nodiscard]] double target() const { return target_; }
    [[nodiscard]] double playhead() const { return instance().clock.playhead; }
    [[nodiscard]] bool arrived() const { return !must_rewind_ && playhead() == target_; }
    /// Returns whether the particles are what playing the current effect from its start would
    /// produce.
    [[nodiscard]] bool exact() const { return exact_; }
    [[nodiscard]] std::vector<std::uint64_t> checkpoint_ticks() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] const Instance& instance() const { return simulation_.instance(instance_); }
    void restore_nearest();
    void save_checkpoint();
    void drop_least_useful();

    Simulation& simulation_;
    InstanceId instance_;
    std::map<std::uint64_t, Checkpoint> checkpoints_;
    double target_ = 0;
    bool exact_ = true;
    bool must_rewind_ = false;
};

} // namespace mote
