#pragma once

#include "gl/object.hpp"

#include <map>
#include <string>
#include <string_view>

namespace mote::gl {

// The most of each that a program may have: what OpenGL guarantees, and what HostState keeps.
inline constexpr GLuint most_blocks = 8;
inline constexpr GLuint most_samplers = 16;
inline constexpr GLuint most_images = 4;

/// A linked program. It numbers its own blocks, samplers and images, so that C++ and GLSL need
/// agree only on names.
class Program {
public:
    enum class Kind { StorageBlock, UniformBlock, Sampler, Image, Value };

    struct Input {
        Kind kind;
        GLuint slot; ///< A binding, a unit or a location.
    };
    using Inputs = std::map<std::string, Input, std::less<>>;

    /// Throws CompileError, with the driver's log, if it does not compile.
    Program(Device& device, const ProgramSource& source);

    [[nodiscard]] GLuint name() const { return object_.name(); }
    [[nodiscard]] Device& device() const { return object_.device(); }
    /// The file of its first stage that is its own.
    [[nodiscard]] const std::string& label() const { return label_; }
    /// Only those that the driver found to be used.
    [[nodiscard]] const Inputs& inputs() const { return inputs_; }

private:
    void link(const ProgramSource& source);
    void number_blocks(GLenum interface);
    void number_uniforms();

    Object object_;
    Inputs inputs_;
    std::string label_;
};

} // namespace mote::gl
