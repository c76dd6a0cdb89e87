#pragma once

#include "gl/device.hpp"

#include <functional>
#include <vector>

namespace mote::gl {

/// For as long as it lives, the context is as Mote's passes expect it. Then all that they may have
/// changed is put back as the host had it.
class HostState {
public:
    explicit HostState(Device& device);
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;
    ~HostState();

private:
    void keep_bindings();
    void keep_indexed_buffers(GLenum target, GLenum binding, GLenum start, GLenum size);
    void keep_units();
    void reset_switches();
    void reset_output();
    void reset_pixel_store();
    [[nodiscard]] GLuint number(GLenum name) const;
    [[nodiscard]] GLuint number(GLenum name, GLuint index) const;

    GladGLContext gl_; ///< A copy, because a device may not outlive a failure.
    std::vector<std::function<void()>> undoing_; ///< Run from the last.
};

} // namespace mote::gl
