#pragma once

#include <stdexcept>

namespace mote::gpu {

/// The driver refused a valid request: it ran out of memory, or a limit is too low.
class DeviceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A shader did not compile or link. The text holds the driver's log.
class CompileError : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// The GPU was reset or removed. Nothing that was created with it can be used again.
class DeviceLost : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// For optional allocations. Returns the result of `make`, or an empty value after a DeviceError.
template <class Make>
[[nodiscard]] auto try_allocate(const Make& make) -> decltype(make()) {
    try {
        return make();
    } catch (const DeviceError&) {
        return {};
    }
}

} // namespace mote::gpu
