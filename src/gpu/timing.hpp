#pragma once

#include "gpu/device.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

namespace mote::gpu {

/// Times `work`, including its GPU time, by waiting for the GPU.
template <class Work>
double milliseconds_for(Device& device, const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    device.finish();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

[[nodiscard]] inline double median(std::vector<double> times) {
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

} // namespace mote::gpu
