#include "gpu/program.hpp"

namespace mote::gpu {

Program::Program(Device& device, ProgramSource source)
    : device_(&device), source_(std::move(source)), label_(label_of(source_)) {}

void Program::link() const {
    if (source_.empty()) {
        return;
    }
    Backend::LinkedProgram linked = device_->backend().create_program(source_);
    resource_ = {*device_, linked.handle};
    inputs_ = std::move(linked.inputs);
    source_ = {};
    device_->counters.compiled_programs += linked.was_cached ? 0U : 1U;
}

} // namespace mote::gpu
