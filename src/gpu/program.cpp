#include "gpu/program.hpp"

namespace mote::gpu {

Program::Program(Device& device, ProgramSource source)
    : device_(&device), source_(std::move(source)), label_(label_of(source_)) {}

void Program::link(std::string_view binary) const {
    if (source_.empty()) {
        return;
    }
    auto loaded = binary.empty() ? std::nullopt : device_->backend().load_program(binary);
    Backend::LinkedProgram linked =
        loaded ? std::move(*loaded) : device_->backend().create_program(source_);
    resource_ = {*device_, linked.handle};
    inputs_ = std::move(linked.inputs);
    source_ = {};
    device_->counters.compiled_programs += linked.was_cached ? 0U : 1U;
}

const std::shared_ptr<const std::string>& Program::binary() const {
    if (!binary_) {
        binary_ = std::make_shared<const std::string>(device_->backend().binary_of(handle()));
    }
    return binary_;
}

} // namespace mote::gpu
