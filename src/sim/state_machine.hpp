#pragma once

#include "sim/instance_buffers.hpp"

namespace mote {

class EventReadback;
struct StepBuffers;

/// The states and sound cues of an effect's instances. See shaders/lib/effect/schedules.glsl.
class StateMachine {
public:
    /// The effect must have states or sound cues.
    StateMachine(gpu::Device& device, const CompiledEffect& effect, std::size_t instances);

    void copy_from(const StateMachine& old, const InstanceMap& map) const;
    /// Runs before the emitters step. `events` may be null.
    void step(const InstanceTable& table, const CompiledEffect& effect, const StepBuffers& buffers,
              EventReadback* events);
    /// Adds each instance's state to the records of shaders/lib/effect/status.glsl.
    void add_status(const InstanceBuffers& instances, const gpu::Buffer& statuses) const;

    [[nodiscard]] const gpu::Buffer& schedules() const { return schedules_; }

private:
    const gpu::Program* advance_;
    const gpu::Program* status_;
    gpu::Buffer schedules_;
    gpu::UploadedBuffer table_;
    gpu::UploadedBuffer requests_;
    gpu::Buffer no_events_;
};

} // namespace mote
