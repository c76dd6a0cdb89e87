#pragma once

#include "editor/viewport/telemetry.hpp"
#include "sim/timeline.hpp"

namespace mote::editor {

/// Plays, pauses and seeks one simulation, a slice of real time at a go. Times are in seconds from
/// the end of the prewarm. At rest it always shows the effect as played from its start.
class Transport {
public:
    bool playing = true;
    double speed = 1;
    double length = 1; ///< Where playback starts again, unless there is a loop range.
    std::optional<Range> loop;
    std::size_t checkpoint_budget = Timeline::usual_budget;

    /// Starts on a simulation that has one instance, or on none.
    void attach(Simulation* simulation);
    /// Call after a change to how the particles move.
    void invalidate();

    /// To the nearest step.
    void seek(double seconds);
    /// Pauses, and moves by whole steps.
    void step(int steps);
    void restart();
    /// Makes as far as the prewarm has come the start, until the next `restart`.
    void skip_prewarm();
    [[nodiscard]] bool prewarm_skipped() const { return skipped_to_.has_value(); }

    /// Call once a frame with the real time that has passed. It works for about `slice` seconds at
    /// most, and gives whether the particles changed.
    bool advance(double seconds, double slice, Telemetry& telemetry);

    [[nodiscard]] double seconds() const;
    [[nodiscard]] double step_rate() const { return step_rate_; }
    /// How much of a replay is done, while there is one.
    [[nodiscard]] std::optional<double> progress() const;
    [[nodiscard]] bool prewarming() const { return progress() && timeline_->playhead() < origin(); }
    /// Whether `advance` has nothing to do.
    [[nodiscard]] bool at_rest() const;
    /// The share of the asked speed that recent playback has reached.
    [[nodiscard]] double pace() const { return pace_; }
    [[nodiscard]] std::vector<double> checkpoints() const;
    [[nodiscard]] std::size_t checkpoint_bytes() const {
        return timeline_ ? timeline_->bytes() : 0;
    }

private:
    [[nodiscard]] double origin() const { return skipped_to_.value_or(prewarm_); }
    void play(double seconds, double slice, Telemetry& telemetry);
    void work(double slice, bool measure, Telemetry& telemetry);

    Simulation* simulation_ = nullptr;
    std::unique_ptr<Timeline> timeline_;
    double step_rate_ = 60;
    double prewarm_ = 0; ///< In steps, as is `skipped_to_`.
    std::optional<double> skipped_to_;
    double step_cost_ = 1; ///< In real seconds, when last measured.
    double since_edit_ = 0;
    double pace_ = 1;
};

} // namespace mote::editor
