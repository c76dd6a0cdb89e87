#pragma once

#include "headless/checks/hazards.hpp"

namespace mote::checks {

/// The least that OpenGL 4.5 promises.
namespace guaranteed {
inline constexpr GLint storage_block_bytes = 1 << 27;
inline constexpr GLint uniform_block_bytes = 1 << 14;
inline constexpr GLint texture_side = 1 << 14;
inline constexpr GLint texture_layers = 2048;
inline constexpr GLuint work_groups = 65535;
inline constexpr GLint threads = 1024;
} // namespace guaranteed

/// What the driver says that a program uses.
class LinkedProgram {
public:
    /// Its bindings must have been chosen.
    LinkedProgram(const GladGLContext& gl, GLuint program);

    /// Where it asks for more than is guaranteed.
    [[nodiscard]] const std::vector<std::string>& excesses() const { return excesses_; }
    /// The buffers that are bound for it now. Adds what is wrong with its bindings to `faults`.
    [[nodiscard]] std::vector<BufferUse> uses(bool draws, std::vector<std::string>& faults) const;

private:
    enum class Kind { Storage, Uniforms, Image, BufferSampler, Sampler };
    struct Resource {
        std::string name;
        Kind kind;
        GLuint binding;
        bool writes;
    };

    void add_resources(GLuint program, GLenum interface, const std::string& source);
    void check_counts();
    [[nodiscard]] GLint bound(GLenum what, GLuint index) const;
    [[nodiscard]] GLuint buffer_under(GLint texture) const;
    [[nodiscard]] bool is_drawn_to(GLint texture) const;

    const GladGLContext* gl_;
    std::vector<Resource> resources_;
    std::vector<std::string> excesses_;
};

} // namespace mote::checks
