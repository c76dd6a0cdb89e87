#pragma once

#include "gl/pass.hpp"
#include "sim/instance_table.hpp"

namespace mote {

/// What has fired each trigger of each instance in its last step, as shaders/lib/triggers.glsl has
/// it.
class Triggers {
public:
    /// Takes over what is waiting in `previous`, if that has the same triggers.
    Triggers(gl::Device& device, std::vector<std::string> names, std::size_t instances,
             const Triggers* previous);

    void empty(InstanceId instance) const;
    /// Uploads the hosts' own firings, for the next step.
    void take_calls(const InstanceTable& table, gl::Device& device);
    [[nodiscard]] const gl::Buffer& state() const { return queues_; }

    gl::Pass& bind_for_reading(gl::Pass& pass) const;
    gl::Pass& bind_for_writing(gl::Pass& pass) const;

private:
    std::vector<std::string> names_;
    gl::Buffer queues_;
    gl::Buffer calls_;
    bool has_calls_ = false;
};

} // namespace mote
