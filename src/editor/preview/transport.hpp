#pragma once

#include "editor/preview/preview_stats.hpp"
#include "sim/timeline.hpp"

namespace mote::editor {

/// Plays, pauses and seeks one simulation, within a time budget for each frame. Times are in
/// seconds from the end of the prewarm. When idle, it always shows the effect as if played from its
/// start.
class Transport {
public:
    bool playing = true;
    double speed = 1;
    double length = 1; ///< The time at which playback restarts, unless there is a loop range.
    std::optional<Range> loop;
    std::size_t checkpoint_budget = Timeline::default_budget;

    /// Attaches a simulation that has one instance, or detaches if it is null.
    void attach(Simulation* simulation);
    [[nodiscard]] bool is_attached() const { return timeline_ != nullptr; }
    /// Call after a change to how the particles move.
    void invalidate();

    /// Seeks to the nearest step. Without a simulation, it sets where the next one starts.
    void seek(double seconds);
    /// Pauses, and moves by whole steps.
    void step(int steps);
    void restart();
    /// Ends the prewarm where it is now, until the next `restart`.
    void skip_prewarm();
    [[nodiscard]] bool prewarm_skipped() const { return skipped_to_.has_value(); }

    /// Call this once a frame with the real time that has passed. It works for at most about
    /// `time_budget` seconds, and returns whether the particles changed.
    bool advance(double seconds, double time_budget, PreviewStats& stats);

    /// Returns whether the last `advance` played on, as opposed to seeking or resting.
    [[nodiscard]] bool played_on() const { return played_on_; }
    /// Returns false while live particles show an edit that they were not born with.
    [[nodiscard]] bool is_exact() const { return timeline_ && timeline_->exact(); }
    /// Returns the step at which the time is zero.
    [[nodiscard]] double origin() const { return skipped_to_.value_or(prewarm_); }
    [[nodiscard]] double seconds() const;
    [[nodiscard]] double step_rate() const { return step_rate_; }
    /// Returns the progress of a replay, while there is one.
    [[nodiscard]] std::optional<double> progress() const;
    [[nodiscard]] bool prewarming() const { return progress() && timeline_->playhead() < origin(); }
    /// Returns whether `advance` has nothing to do.
    [[nodiscard]] bool is_idle() const;
    /// Returns the fraction of the requested speed that recent playback has reached.
    [[nodiscard]] double pace() const { return pace_; }
    [[nodiscard]] std::vector<double> checkpoints() const;
    [[nodiscard]] std::size_t checkpoint_bytes() const {
        return timeline_ ? timeline_->bytes() : 0;
    }

private:
    void play(double seconds, double time_budget, PreviewStats& stats);
    void run_steps(double time_budget, bool measure, PreviewStats& stats);

    Simulation* simulation_ = nullptr;
    std::unique_ptr<Timeline> timeline_;
    double start_ = 0;
    double step_rate_ = 60;
    double prewarm_ = 0; ///< In steps, as is `skipped_to_`.
    std::optional<double> skipped_to_;
    double step_cost_ = 1; ///< In real seconds, when last measured.
    double since_edit_ = 0;
    double pace_ = 1;
    bool played_on_ = false;
};

} // namespace mote::editor
