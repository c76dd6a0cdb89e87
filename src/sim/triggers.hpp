#pragma once

#include "sim/instance_buffers.hpp"

namespace mote {

/// The firings of each trigger of each instance in its last step, as
/// shaders/lib/effect/triggers.glsl reads them.
class Triggers {
public:
    Triggers(gpu::Device& device, std::vector<std::string> names, std::size_t instances);

    /// Copies the pending firings, if `old` has the same triggers.
    void copy_from(const Triggers& old, const InstanceMap& map) const;
    void clear_instance(InstanceId instance) const;
    /// Uploads the triggers that the host has fired for the next step.
    void upload_host_triggers(const InstanceTable& table, std::size_t slot_end);
    [[nodiscard]] std::size_t count() const { return names_.size(); }
    [[nodiscard]] const gpu::Buffer& state() const { return queues_; }

    gpu::Pass& bind_for_reading(gpu::Pass& pass) const;
    gpu::Pass& bind_for_writing(gpu::Pass& pass) const;

private:
    std::vector<std::string> names_;
    gpu::Buffer queues_;
    gpu::UploadedBuffer host_triggers_;
};

} // namespace mote
