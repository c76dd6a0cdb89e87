#include "sim/timeline.hpp"

#include <algorithm>
#include <limits>

namespace mote {

void Timeline::seek(double steps) {
    target_ = steps;
    must_rewind_ = !exact_;
}

void Timeline::invalidate() {
    checkpoints_.clear();
    must_rewind_ |= !arrived();
    exact_ = false;
}

void Timeline::restore_nearest() {
    const std::uint64_t due = Clock{target_}.due_tick();
    const auto later = checkpoints_.upper_bound(due);
    const std::uint64_t nearest = later == checkpoints_.begin() ? 0 : std::prev(later)->first;
    if (!must_rewind_ && instance().tick <= due && instance().tick >= nearest) {
        return;
    }
    if (nearest == 0) {
        simulation_.restart(instance_);
    } else {
        simulation_.restore(checkpoints_.at(nearest));
    }
    exact_ = true;
    must_rewind_ = false;
}

std::uint64_t Timeline::step_toward_target(std::uint64_t max_steps) {
    restore_nearest();
    const std::uint64_t first = instance().tick;
    const std::uint64_t due = Clock{target_}.due_tick();
    const std::uint64_t last = first + std::min(max_steps, due - first);
    while (instance().tick < last) {
        const std::uint64_t next =
            std::min((instance().tick / checkpoint_interval + 1) * checkpoint_interval, last);
        simulation_.play_to(instance_, static_cast<double>(next));
        if (exact_ && next % checkpoint_interval == 0 && !checkpoints_.contains(next)) {
            save_checkpoint();
        }
    }
    if (last == due) {
        simulation_.play_to(instance_, target_);
    }
    return last - first;
}

void Timeline::save_checkpoint() {
    constexpr std::size_t max_checkpoints = 1024;
    const std::size_t fit = std::min(budget / simulation_.checkpoint_bytes(), max_checkpoints);
    const auto [added, unused] = checkpoints_.emplace(instance().tick, Checkpoint{});
    const std::uint64_t tick = added->first;
    while (checkpoints_.size() > fit) {
        drop_least_useful();
    }
    if (checkpoints_.contains(tick)) {
        try {
            added->second = simulation_.save();
        } catch (const gpu::DeviceError&) {
            checkpoints_.erase(added); // Without the checkpoint, seeking is only slower.
        }
    }
}

/// Drops the checkpoint whose loss leaves the shortest replay, so that the rest stay evenly spaced.
void Timeline::drop_least_useful() {
    auto victim = checkpoints_.begin();
    std::uint64_t shortest = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t before = 0;
    for (auto one = checkpoints_.begin(); one != checkpoints_.end(); before = one++->first) {
        const auto next = std::next(one);
        const std::uint64_t after =
            next == checkpoints_.end() ? one->first + checkpoint_interval : next->first;
        if (after - before <= shortest) {
            shortest = after - before;
            victim = one;
        }
    }
    checkpoints_.erase(victim);
}

std::vector<std::uint64_t> Timeline::checkpoint_ticks() const {
    std::vector<std::uint64_t> ticks;
    ticks.reserve(checkpoints_.size());
    for (const auto& [tick, unused] : checkpoints_) {
        ticks.push_back(tick);
    }
    return ticks;
}

std::size_t Timeline::bytes() const {
    return checkpoints_.size() * simulation_.checkpoint_bytes();
}

} // namespace mote
