#pragma once

#include "sim/simulation.hpp"

#include <map>

namespace mote {

/// Takes a simulation's one instance to any time, exactly as playing from the start would, by
/// restoring a checkpoint and replaying. Times are in steps, prewarm included.
class Timeline {
public:
    static constexpr std::uint64_t spacing = 30;
    static constexpr std::size_t usual_budget = std::size_t{512} << 20U;

    Timeline(Simulation& simulation, InstanceId instance)
        : simulation_(simulation), instance_(instance) {}

    /// How many bytes of the GPU the checkpoints may take.
    std::size_t budget = usual_budget;

    /// Sets where to go. Nothing happens until `work`.
    void seek(double steps);
    /// Like a seek forward, but carries on with the live particles even after an edit.
    void play_to(double steps) { target_ = steps; }
    /// Call after a change to how particles move or are stored. It drops the checkpoints.
    void invalidate();

    /// Takes at most `most` steps toward the target, and gives how many.
    std::uint64_t work(std::uint64_t most);

    [[nodiscard]] double target() const { return target_; }
    [[nodiscard]] double playhead() const { return instance().clock.playhead; }
    [[nodiscard]] bool arrived() const { return !must_rewind_ && playhead() == target_; }
    /// Whether the particles are as playing the present effect from its start would have them.
    [[nodiscard]] bool exact() const { return exact_; }
    [[nodiscard]] std::vector<std::uint64_t> checkpoint_ticks() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] const Instance& instance() const { return simulation_.instance(instance_); }
    void jump_nearer();
    void keep_checkpoint();
    void drop_least_useful();

    Simulation& simulation_;
    InstanceId instance_;
    std::map<std::uint64_t, Checkpoint> checkpoints_;
    double target_ = 0;
    bool exact_ = true;
    bool must_rewind_ = false;
};

} // namespace mote
