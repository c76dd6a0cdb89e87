#include "editor/viewport/telemetry.hpp"

namespace mote::editor {

void Telemetry::Timer::time(gl::Device& device, const std::function<std::uint64_t()>& work) {
    collect();
    if (!stopwatch.idle()) {
        work();
        return;
    }
    const std::unique_ptr<gl::Device, void (*)(gl::Device*)> lent{
        &device, [](gl::Device* borrower) { borrower->stopwatch = nullptr; }};
    device.stopwatch = &stopwatch;
    runs = work();
}

void Telemetry::Timer::collect() {
    if (const auto totals = stopwatch.take()) {
        each = *totals;
        for (auto& [name, seconds] : each) {
            seconds /= static_cast<double>(std::max<std::uint64_t>(runs, 1));
        }
    }
}

void Telemetry::time_steps(gl::Device& device, const std::function<std::uint64_t()>& work) {
    timing ? stepping_.time(device, work) : static_cast<void>(work());
}

void Telemetry::time_drawing(gl::Device& device, const std::function<void()>& work) {
    const auto once = [&] {
        work();
        return 1U;
    };
    timing ? drawing_.time(device, once) : work();
}

void Telemetry::poll(const Simulation& simulation, const View& view, glm::vec2 size) {
    if (current() || (survey_ && !survey_->ready())) {
        return;
    }
    census_.poll(simulation, {});
    if (survey_) {
        whereabouts_ = survey_->read();
        survey_.reset();
        record(simulation);
    }
    if (--owed_ > 0) {
        survey_.emplace(simulation, view, size);
    }
}

void Telemetry::record(const Simulation& simulation) {
    stepping_.collect();
    drawing_.collect();
    const auto append = [](std::deque<float>& series, double value) {
        series.push_back(static_cast<float>(value));
        if (series.size() > history_length) {
            series.pop_front();
        }
    };
    std::map<std::string, History> kept;
    for (const RunningEmitter& emitter : simulation.emitters()) {
        const std::string& id = emitter.compiled().owner;
        if (!emitter.compiled().is_trail) {
            History& history = kept[id] = std::move(histories_[id]);
            history.bytes = 0;
            append(history.alive, static_cast<double>(population(id).alive));
            append(history.milliseconds, 1000 * (stepping_.each[id] + drawing_.each[id]));
        }
        for (const gl::Buffer* buffer : emitter.pool().state()) {
            kept[id].bytes += buffer->bytes();
        }
    }
    histories_ = std::move(kept);
}

Population Telemetry::population(const std::string& emitter) const {
    const auto found = census_.latest().find(emitter);
    return found != census_.latest().end() ? found->second : Population{};
}

Population Telemetry::total_population() const {
    Population total;
    for (const auto& [id, one] : census_.latest()) {
        total = {total.alive + one.alive, total.dropped + one.dropped,
                 total.capacity + one.capacity, total.invalid + one.invalid};
    }
    return total;
}

} // namespace mote::editor
