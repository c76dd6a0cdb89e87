#pragma once

#include "gpu/resource.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mote::gpu {

/// Times named scopes of GPU work, without waiting for the GPU.
class GpuTimer {
public:
    using Seconds = std::map<std::string, double>;

    /// Returns the total for each name since the last result, once the GPU has finished every
    /// scope.
    [[nodiscard]] std::optional<Seconds> take();
    [[nodiscard]] bool idle() const { return timestamps_.empty(); }

private:
    friend class GpuTimerScope;

    struct Timestamp {
        Resource<TimestampHandle> query;
        /// The name of the scope that this timestamp ends, or empty at a start.
        std::string name;
    };
    void record(Device& device, std::string name);

    std::vector<Timestamp> timestamps_;
};

/// Times the GPU work of a C++ scope, if the device has a timer.
class GpuTimerScope {
public:
    GpuTimerScope(Device& device, const std::string& name) : device_(device), name_(name) {
        record("");
    }
    GpuTimerScope(const GpuTimerScope&) = delete;
    GpuTimerScope& operator=(const GpuTimerScope&) = delete;
    ~GpuTimerScope() { record(name_); }

private:
    void record(const std::string& name) const {
        if (device_.gpu_timer != nullptr) {
            device_.gpu_timer->record(device_, name);
        }
    }

    Device& device_;
    const std::string& name_;
};

} // namespace mote::gpu
