#pragma once

#include "gpu/resource.hpp"

namespace mote::gpu {

/// A shader program. The backend assigns its bindings, so that C++ and GLSL need agree only on
/// names.
class Program {
public:
    Program(Device& device, ProgramSource source);

    /// Compiles and links the program, unless that has been done. Throws CompileError, with the
    /// driver's log, on failure.
    void link() const;

    [[nodiscard]] ProgramHandle handle() const {
        link();
        return resource_.handle();
    }
    [[nodiscard]] Device& device() const { return *device_; }
    [[nodiscard]] const std::string& label() const { return label_; }
    /// Returns only the inputs that the backend found to be active.
    [[nodiscard]] const ProgramInputs& inputs() const {
        link();
        return inputs_;
    }

    mutable bool has_run = false;

private:
    Device* device_;
    mutable Resource<ProgramHandle> resource_;
    mutable ProgramSource source_; ///< Empty once the program is linked.
    mutable ProgramInputs inputs_;
    std::string label_;
};

} // namespace mote::gpu
