#pragma once

#include "gl/object.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mote::gl {

/// Times stretches of the GPU's work by name, without waiting for it.
class Stopwatch {
public:
    using Seconds = std::map<std::string, double>;

    /// The totals of the laps since the last ones that were taken, once the GPU has run them all.
    [[nodiscard]] std::optional<Seconds> take();
    [[nodiscard]] bool idle() const { return marks_.empty(); }

private:
    friend class Lap;

    struct Mark {
        Object query;
        std::string name; ///< Of the lap that it ends, if it does.
    };
    void mark(Device& device, std::string name);

    std::vector<Mark> marks_;
};

/// A scope's work, which is timed if the device has a stopwatch.
class Lap {
public:
    Lap(Device& device, const std::string& name) : device_(device), name_(name) { mark(""); }
    Lap(const Lap&) = delete;
    Lap& operator=(const Lap&) = delete;
    ~Lap() { mark(name_); }

private:
    void mark(const std::string& name) const {
        if (device_.stopwatch != nullptr) {
            device_.stopwatch->mark(device_, name);
        }
    }

    Device& device_;
    const std::string& name_;
};

} // namespace mote::gl
