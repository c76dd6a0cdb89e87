#pragma once

#include "gl/device.hpp"

#include <chrono>
#include <map>
#include <string>

namespace mote::gl {

/// While one exists, every pass waits for the GPU before and after, and is timed by its program's
/// name. That is exact on any driver, and far too slow for anything but a benchmark.
class Profile {
public:
    explicit Profile(Device& device) : device_(device) { device.profile = this; }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile() { device_.profile = nullptr; }

    void begin_pass() {
        device_->Finish();
        began_ = std::chrono::steady_clock::now();
    }
    void end_pass(const std::string& name) {
        device_->Finish();
        milliseconds[name] +=
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began_)
                .count();
    }

    std::map<std::string, double> milliseconds;

private:
    Device& device_;
    std::chrono::steady_clock::time_point began_;
};

} // namespace mote::gl
