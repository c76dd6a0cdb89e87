#include "editor/preview/preview_stats.hpp"

#include "core/scoped_value.hpp"

namespace mote::editor {

void PreviewStats::Timer::time(gpu::Device& device, const std::function<std::uint64_t()>& work) {
    collect();
    if (!gpu_timer.idle()) {
        work();
        return;
    }
    const ScopedValue timer_guard{device.gpu_timer, &gpu_timer};
    runs = work();
}

void PreviewStats::Timer::collect() {
    if (const auto totals = gpu_timer.take()) {
        per_run = *totals;
        for (auto& [name, seconds] : per_run) {
            seconds /= static_cast<double>(std::max<std::uint64_t>(runs, 1));
        }
    }
}

void PreviewStats::time_steps(gpu::Device& device, const std::function<std::uint64_t()>& work) {
    timing ? stepping_.time(device, work) : static_cast<void>(work());
}

void PreviewStats::time_drawing(gpu::Device& device, const std::function<void()>& work) {
    const auto once = [&] {
        work();
        return 1U;
    };
    timing ? drawing_.time(device, once) : work();
}

void PreviewStats::measure_overdraw(gpu::Device& device, const FrameTargets* targets) {
    if (targets == nullptr) {
        overdraw_.reset();
    } else {
        (overdraw_ ? *overdraw_ : overdraw_.emplace(device)).request(*targets);
    }
}

void PreviewStats::poll(const Simulation& simulation, const View& view, glm::vec2 size) {
    if (overdraw_) {
        overdraw_->poll();
    }
    if (polls_remaining_ == 0 || (bounds_query_ && !bounds_query_->ready())) {
        return;
    }
    count_readback_.poll(simulation, {});
    if (bounds_query_) {
        emitter_bounds_ = bounds_query_->read();
        bounds_query_.reset();
        record(simulation);
    }
    if (--polls_remaining_ > 0) {
        bounds_query_.emplace(simulation, view, size);
    }
}

void PreviewStats::record(const Simulation& simulation) {
    stepping_.collect();
    drawing_.collect();
    const auto append = [](std::deque<float>& series, double value) {
        series.push_back(static_cast<float>(value));
        if (series.size() > history_length) {
            series.pop_front();
        }
    };
    std::map<std::string, History> updated;
    for (const RunningEmitter& emitter : simulation.emitters()) {
        const std::string& id = emitter.compiled().owner;
        if (!emitter.compiled().is_trail) {
            History& history = updated[id] = std::move(histories_[id]);
            history.bytes = 0;
            append(history.alive, static_cast<double>(counts(id).alive));
            append(history.milliseconds, 1000 * (stepping_.per_run[id] + drawing_.per_run[id]));
        }
        for (const gpu::Buffer* buffer : emitter.pool().state()) {
            updated[id].bytes += buffer->bytes();
        }
    }
    histories_ = std::move(updated);
}

ParticleCounts PreviewStats::counts(const std::string& emitter) const {
    const auto found = count_readback_.latest().find(emitter);
    return found != count_readback_.latest().end() ? found->second : ParticleCounts{};
}

ParticleCounts PreviewStats::total_counts() const {
    ParticleCounts total;
    for (const auto& [id, one] : count_readback_.latest()) {
        total = {total.alive + one.alive, total.dropped + one.dropped,
                 total.capacity + one.capacity, total.invalid + one.invalid};
    }
    return total;
}

} // namespace mote::editor
