#pragma once

#include "core/result.hpp"
#include "core/shader_source.hpp"
#include "gl/barriers.hpp"

#include <glad/gl.h>

#include <map>
#include <memory>
#include <stdexcept>
#include <string>

namespace mote::gl {

class Profile;
class Program;
class Stopwatch;

/// The driver refused something valid: it ran out of memory, or a limit is too low.
class DeviceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A shader did not compile or link. The text holds the driver's log.
class CompileError : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// The message for a machine that cannot give Mote a context.
[[nodiscard]] Diagnostic no_usable_opengl(const std::string& reason);

/// One OpenGL context as Mote sees it. It must outlive every object made with it.
class Device {
public:
    /// The context must be current, now and whenever the device is used.
    [[nodiscard]] static Result<std::unique_ptr<Device>> create(GLADloadfunc loader);

    explicit Device(const GladGLContext& functions);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// The context's functions: `device->Finish()`.
    const GladGLContext* operator->() const { return &functions_; }

    [[nodiscard]] std::string renderer() const;
    [[nodiscard]] GLint limit(GLenum name) const;

    /// Compiles a source only the first time that it is seen.
    [[nodiscard]] const Program& program(const ProgramSource& source);
    using Programs = std::map<ProgramSource, std::unique_ptr<Program>>;
    [[nodiscard]] const Programs& programs() const { return programs_; }

    [[nodiscard]] Barriers& barriers() { return barriers_; }
    /// Issues what the uses declared since the last call need.
    void issue_barriers();

    /// Core OpenGL will not draw without a vertex array, even an empty one.
    void bind_empty_vertex_array() const;

    /// The size of all of Mote's buffers and textures.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// While there is one, each `Lap` is timed on it.
    Stopwatch* stopwatch = nullptr;
    Profile* profile = nullptr;

private:
    friend class Object;

    GladGLContext functions_;
    Barriers barriers_;
    std::size_t bytes_ = 0;
    GLuint vertex_array_ = 0;
    Programs programs_;
};

} // namespace mote::gl
