#pragma once

#include "gl/sampler_reset.hpp"
#include "gpu/operations.hpp"

#include <glad/gl.h>

#include <stdexcept>

namespace mote::gl {

/// Turns each kind of operation into OpenGL calls.
class Executor {
public:
    explicit Executor(const GladGLContext& functions);
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    ~Executor();

    void operator()(std::monostate /*nothing*/) const {}
    void operator()(const gpu::Dispatch& dispatch) const;
    void operator()(const gpu::Draw& draw);
    void operator()(const gpu::ClearColor& clear);
    void operator()(const gpu::ClearDepth& clear);
    void operator()(const gpu::WriteBuffer& write) const;
    [[noreturn]] void operator()(const gpu::WriteTexture& /*write*/) const {
        throw std::logic_error{"OpenGL uses buffer textures instead"};
    }
    void operator()(const gpu::CopyBuffer& copy) const;
    void operator()(const gpu::CopyTexture& copy) const;
    void operator()(const gpu::CopyFromHost& copy);

    /// A framebuffer is created on first use, and lasts as long as its textures.
    [[nodiscard]] GLuint framebuffer_for(const gpu::Attachments& attachments);
    void delete_framebuffers_of(gpu::TextureHandle texture);
    void enable_sampler_reset() { sampler_reset_.emplace(gl_); }

private:
    void bind(const gpu::Bindings& bindings) const;
    void set_output(const gpu::Draw& draw);

    const GladGLContext& gl_;
    GLuint vertex_array_ = 0; ///< Core OpenGL will not draw without one, even an empty one.
    GLuint unfiltered_sampler_ = 0;
    std::optional<SamplerReset> sampler_reset_;
    std::map<std::pair<gpu::TextureHandle, gpu::TextureHandle>, GLuint> framebuffers_;
};

} // namespace mote::gl
