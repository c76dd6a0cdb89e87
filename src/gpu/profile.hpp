#pragma once

#include "gpu/device.hpp"

#include <chrono>
#include <map>
#include <string>

namespace mote::gpu {

/// While a Profile exists, every pass waits for the GPU before and after, and is timed under its
/// program's label. That is exact on any driver, but far too slow for anything except a benchmark.
class Profile {
public:
    explicit Profile(Device& device) : device_(device) { device.profile = this; }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile() { device_.profile = nullptr; }

    void time(Command pass, const std::string& name) {
        device_.finish();
        const auto began = std::chrono::steady_clock::now();
        device_.submit(std::move(pass));
        device_.finish();
        milliseconds[name] +=
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
                .count();
    }

    std::map<std::string, double> milliseconds;

private:
    Device& device_;
};

} // namespace mote::gpu
