#include "editor/preview/transport.hpp"

#include <chrono>
#include <utility>

namespace mote::editor {

void Transport::attach(Simulation* simulation) {
    const double start = std::exchange(start_, 0);
    simulation_ = simulation;
    timeline_.reset();
    skipped_to_.reset();
    step_cost_ = pace_ = 1;
    if (simulation != nullptr) {
        timeline_ = std::make_unique<Timeline>(*simulation, InstanceId{});
        step_rate_ = simulation->effect().step_rate;
        prewarm_ = simulation->effect().prewarm;
        seek(start);
    }
}

void Transport::invalidate() {
    const double now = seconds();
    const CompiledEffect& effect = simulation_->effect();
    timeline_->invalidate();
    since_edit_ = 0;
    if (effect.step_rate != step_rate_ || effect.prewarm != prewarm_) {
        step_rate_ = effect.step_rate;
        prewarm_ = effect.prewarm;
        skipped_to_.reset();
        seek(now);
    }
}

void Transport::seek(double seconds) {
    if (timeline_) {
        timeline_->seek(origin() + std::round(std::max(seconds, 0.0) * step_rate_));
    } else {
        start_ = std::max(seconds, 0.0);
    }
}

void Transport::step(int steps) {
    playing = false;
    seek(seconds() + steps / step_rate_);
}

void Transport::restart() {
    skipped_to_.reset();
    seek(loop ? loop->min : 0);
}

void Transport::skip_prewarm() {
    if (prewarming()) {
        const double now = seconds();
        skipped_to_ = std::round(timeline_->playhead());
        seek(now);
    }
}

double Transport::seconds() const {
    return timeline_ ? (timeline_->target() - origin()) / step_rate_ : start_;
}

std::optional<double> Transport::progress() const {
    if (!timeline_ || timeline_->arrived()) {
        return {};
    }
    const double fraction = timeline_->playhead() / std::max(timeline_->target(), 1.0);
    return fraction < 1 ? fraction : 0;
}

bool Transport::is_idle() const {
    return !timeline_ || (!playing && timeline_->arrived() && timeline_->exact() &&
                          timeline_->target() == std::round(timeline_->target()));
}

std::vector<double> Transport::checkpoints() const {
    std::vector<double> times;
    for (const std::uint64_t tick :
         timeline_ ? timeline_->checkpoint_ticks() : std::vector<std::uint64_t>{}) {
        times.push_back((static_cast<double>(tick) - origin()) / step_rate_);
    }
    return times;
}

bool Transport::advance(double seconds, double time_budget, PreviewStats& stats) {
    played_on_ = false;
    if (is_idle()) {
        return false;
    }
    timeline_->budget = checkpoint_budget;
    since_edit_ += seconds;
    if (timeline_->arrived() && playing) {
        play(seconds, time_budget, stats);
        return true;
    }
    if (timeline_->arrived()) {
        // While a value is being dragged, show its effect on the live particles instead of starting
        // a replay that would never finish.
        constexpr double settle_seconds = 0.25;
        if (since_edit_ < settle_seconds && timeline_->target() * step_cost_ > time_budget) {
            return false;
        }
        timeline_->seek(static_cast<double>(Clock{timeline_->target()}.due_tick()));
    }
    run_steps(time_budget, false, stats);
    return true;
}

void Transport::play(double seconds, double time_budget, PreviewStats& stats) {
    const Range range = loop.value_or(Range{0, length});
    if (this->seconds() >= range.max - 1e-6 || this->seconds() < range.min - 1 / step_rate_) {
        seek(range.min);
        run_steps(time_budget, false, stats);
        return;
    }
    // A machine that cannot keep up plays slowly, rather than falling ever further behind.
    constexpr double max_frame_seconds = 0.1;
    played_on_ = true;
    const double from = timeline_->playhead();
    timeline_->play_to(std::min(from + std::min(seconds, max_frame_seconds) * speed * step_rate_,
                                origin() + range.max * step_rate_));
    run_steps(time_budget, seconds > max_frame_seconds / 2, stats);
    timeline_->play_to(timeline_->playhead());

    const double reached =
        (timeline_->playhead() - from) / std::max(seconds * speed * step_rate_, 1e-9);
    pace_ += (reached - pace_) * std::min(2 * seconds, 1.0);
}

/// Waits for the GPU only if `measure` is set, or if more steps remain than were expected to fit in
/// the budget.
void Transport::run_steps(double time_budget, bool measure, PreviewStats& stats) {
    using WallClock = std::chrono::steady_clock;
    gpu::Device& device = simulation_->device();
    for (double remaining = time_budget; remaining > 0 && !timeline_->arrived();) {
        // Steps get more expensive as particles spawn, so the batch size is limited.
        const auto batch =
            static_cast<std::uint64_t>(std::clamp(remaining / step_cost_, 1.0, 16.0));
        const WallClock::time_point start = WallClock::now();
        std::uint64_t taken = 0;
        stats.time_steps(device, [&] { return taken = timeline_->step_toward_target(batch); });
        if (taken > 0 && (measure || !timeline_->arrived())) {
            device.finish();
            const double spent = std::chrono::duration<double>(WallClock::now() - start).count();
            step_cost_ = spent / static_cast<double>(taken);
            remaining -= spent;
        }
    }
}

} // namespace mote::editor
