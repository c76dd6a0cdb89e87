#pragma once

#include <glad/gl.h>

namespace mote::gl {

/// Gives every sampler slot of the driver one fixed state, by an empty draw or dispatch.
///
/// A buffer texture has no sampler state, so Mesa leaves in its slot whatever an earlier program
/// set there. llvmpipe specializes shaders for that state, and so would compile a program again
/// whenever it follows a different one.
class SamplerReset {
public:
    explicit SamplerReset(const GladGLContext& functions);
    SamplerReset(const SamplerReset&) = delete;
    SamplerReset& operator=(const SamplerReset&) = delete;
    ~SamplerReset();

    void before_dispatch() const;
    /// A framebuffer and a vertex array must be bound.
    void before_draw() const;

private:
    void bind(GLuint program, GLenum indirect_target) const;

    const GladGLContext& gl_;
    GLuint compute_program_;
    GLuint draw_program_;
    GLuint empty_command_ = 0;
};

} // namespace mote::gl
