// WebGL has no compute shaders, so this takes the place of the whole layer.
#include "gl/host_state.hpp"

namespace mote::gl {

Result<std::unique_ptr<gpu::Device>> create_device(GLADloadfunc /*loader*/,
                                                   const std::filesystem::path& /*cache_folder*/) {
    return fail({.cause = "a browser has no OpenGL 4.5"});
}

HostState::HostState(gpu::Device& /*device*/) : gl_{} {}

HostState::~HostState() = default;

} // namespace mote::gl
