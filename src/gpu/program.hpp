#pragma once

#include "gpu/resource.hpp"

namespace mote::gpu {

/// A shader program. The backend assigns its bindings, so that C++ and GLSL need agree only on
/// names.
class Program {
public:
    Program(Device& device, ProgramSource source);

    /// Compiles and links the program, unless that has been done. Throws CompileError, with the
    /// driver's log, on failure. The `binary` of another device's program spares it that.
    void link(std::string_view binary = {}) const;
    /// Returns an empty one if the driver has no binaries.
    [[nodiscard]] const std::shared_ptr<const std::string>& binary() const;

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
    mutable std::vector<PipelineState> warm_states; ///< Those that `warm_up` has run it in.

private:
    Device* device_;
    mutable Resource<ProgramHandle> resource_;
    mutable ProgramSource source_; ///< Empty once the program is linked.
    mutable ProgramInputs inputs_;
    mutable std::shared_ptr<const std::string> binary_;
    std::string label_;
};

} // namespace mote::gpu
