#pragma once

#include "gl/device.hpp"

namespace mote::gl {

/// Tells, without waiting, whether the GPU has finished the commands that came before it.
class Fence {
public:
    explicit Fence(Device& device)
        : device_(device), sync_(device->FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)) {}
    Fence(const Fence&) = delete;
    Fence& operator=(const Fence&) = delete;
    ~Fence() { device_->DeleteSync(sync_); }

    [[nodiscard]] bool passed() const {
        return device_->ClientWaitSync(sync_, GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
    }

private:
    Device& device_;
    GLsync sync_;
};

} // namespace mote::gl
