#pragma once

#include "gpu/device.hpp"

#include <utility>

namespace mote::gpu {

/// Owns one of the backend's objects, and accounts for its memory in the device's total.
template <class Handle>
class Resource {
public:
    Resource() = default;
    Resource(Device& device, Handle handle, std::size_t bytes = 0)
        : device_(&device), handle_(handle), bytes_(bytes),
          state_(bytes > 0 ? std::make_unique<ResourceState>() : nullptr) {
        device.bytes_ += bytes;
        device.counters.allocated_bytes += bytes;
    }
    Resource(Resource&& other) noexcept { swap(other); }
    Resource& operator=(Resource&& other) noexcept {
        swap(other);
        return *this;
    }
    ~Resource() {
        if (device_ != nullptr) {
            device_->bytes_ -= bytes_;
            device_->backend().destroy(handle_);
        }
    }

    [[nodiscard]] Handle handle() const { return handle_; }
    [[nodiscard]] Device& device() const { return *device_; }
    /// The pointer stays valid when the resource is moved.
    [[nodiscard]] ResourceState* state() const { return state_.get(); }

    /// Gives the object to a device whose context shares it, which may be another thread's. The GPU
    /// must have finished writing it.
    void transfer_to(Device& other) {
        device_->bytes_ -= bytes_;
        other.bytes_ += bytes_;
        device_ = &other;
        *state_ = {};
    }

private:
    void swap(Resource& other) noexcept {
        std::swap(device_, other.device_);
        std::swap(handle_, other.handle_);
        std::swap(bytes_, other.bytes_);
        std::swap(state_, other.state_);
    }

    Device* device_ = nullptr;
    Handle handle_{};
    std::size_t bytes_ = 0;
    std::unique_ptr<ResourceState> state_;
};

} // namespace mote::gpu
