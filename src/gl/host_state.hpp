#pragma once

#include "gl/backend.hpp"

#include <functional>
#include <vector>

namespace mote::gl {

/// Sets the OpenGL state that Mote's passes expect. The destructor restores everything that they
/// may have changed to how the host had it.
class HostState {
public:
    explicit HostState(gpu::Device& device);
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;
    ~HostState();

private:
    void save_bindings();
    void save_indexed_buffers(GLenum target, GLenum binding, GLenum start, GLenum size);
    void save_texture_units();
    void reset_capabilities();
    void reset_output();
    void reset_pixel_store();
    [[nodiscard]] GLuint get_integer(GLenum name) const;
    [[nodiscard]] GLuint get_integer(GLenum name, GLuint index) const;

    /// This is a copy, because the device may be destroyed first after a failure.
    GladGLContext gl_;
    std::vector<std::function<void()>> restore_actions_; ///< These run in reverse order.
};

} // namespace mote::gl
