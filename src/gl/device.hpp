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

using SharedProgram = std::shared_ptr<const Program>;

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

/// For what can be done without: gives what `make` does, or else its type's empty value.
template <class Make>
[[nodiscard]] auto if_there_is_room(const Make& make) -> decltype(make()) {
    try {
        return make();
    } catch (const DeviceError&) {
        return {};
    }
}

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
    [[nodiscard]] bool is_debug() const {
        return (limit(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_DEBUG_BIT) != 0;
    }

    /// Compiles a source only the first time that it is seen, and keeps it for good.
    [[nodiscard]] const Program& program(const ProgramSource& source);
    /// The same for a source that an effect shapes, of which there is no end. It is kept while it
    /// is held, and then as a spare.
    [[nodiscard]] SharedProgram shared_program(const ProgramSource& source);

    struct KeptProgram {
        SharedProgram program;
        std::uint64_t last_asked = 0;
        bool for_good = false;
    };
    using Programs = std::map<ProgramSource, KeptProgram>;
    [[nodiscard]] const Programs& programs() const { return programs_; }
    /// Spares make an undo quick.
    std::size_t most_spare_programs = 256;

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

    KeptProgram& keep(const ProgramSource& source);

    GladGLContext functions_;
    Barriers barriers_;
    std::size_t bytes_ = 0;
    GLuint vertex_array_ = 0;
    Programs programs_;
    std::uint64_t programs_asked_ = 0;
};

} // namespace mote::gl
