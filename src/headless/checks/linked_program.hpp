#pragma once

#include "headless/checks/hazards.hpp"

namespace mote::checks {

/// The minimum limits that OpenGL 4.5 guarantees.
namespace guaranteed {
inline constexpr GLint storage_block_bytes = 1 << 27;
inline constexpr GLint uniform_block_bytes = 1 << 14;
inline constexpr GLint texture_side = 1 << 14;
inline constexpr GLint texture_layers = 2048;
inline constexpr GLuint work_groups = 65535;
inline constexpr GLint threads = 1024;
} // namespace guaranteed

/// The resources that a program uses, according to the driver.
class LinkedProgram {
public:
    /// The program's bindings must have been assigned.
    LinkedProgram(const GladGLContext& gl, GLuint program);

    /// Returns the ways in which the program exceeds the guaranteed limits.
    [[nodiscard]] const std::vector<std::string>& excesses() const { return excesses_; }
    /// Returns the buffers that are now bound for the program, and adds any binding errors to
    /// `errors`.
    [[nodiscard]] std::vector<BufferUse> uses(bool draws, std::vector<std::string>& errors) const;

private:
    enum class Kind { Storage, Uniforms, Image, BufferSampler, Sampler };
    struct Resource {
        std::string name;
        Kind kind;
        GLuint binding;
        bool writes;
        bool only_atomics;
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
