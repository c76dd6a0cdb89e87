#include "gpu/gpu_timer.hpp"

namespace mote::gpu {

void GpuTimer::record(Device& device, std::string name) {
    timestamps_.push_back({{device, device.backend().insert_timestamp()}, std::move(name)});
    // A driver that batches commands would otherwise give a whole batch one timestamp.
    device.backend().submit();
}

std::optional<GpuTimer::Seconds> GpuTimer::take() {
    const auto time_of = [](const Timestamp& record) {
        return record.query.device().backend().time_of(record.query.handle());
    };
    if (idle() || !time_of(timestamps_.back())) {
        return {};
    }
    Seconds totals;
    for (std::size_t end = 1; end < timestamps_.size(); end += 2) {
        const std::uint64_t to = time_of(timestamps_[end]).value_or(0);
        const std::uint64_t from = time_of(timestamps_[end - 1]).value_or(to);
        totals[timestamps_[end].name] += to > from ? 1e-9 * static_cast<double>(to - from) : 0;
    }
    timestamps_.clear();
    return totals;
}

} // namespace mote::gpu
