#pragma once

#include <glad/gl.h>

#include <array>
#include <cstdint>
#include <vector>

namespace mote::gl {

/// How a command reaches a buffer. Each way has its own barrier bit.
enum class Route : GLbitfield {
    Storage = GL_SHADER_STORAGE_BARRIER_BIT,
    Image = GL_SHADER_IMAGE_ACCESS_BARRIER_BIT,
    Fetch = GL_TEXTURE_FETCH_BARRIER_BIT,
    Uniform = GL_UNIFORM_BARRIER_BIT,
    Command = GL_COMMAND_BARRIER_BIT,
    Update = GL_BUFFER_UPDATE_BARRIER_BIT, ///< Uploads, clears, copies and read-backs.
};

enum class Access { Read, Write };

/// The one place that decides on memory barriers. Commands declare what they touch, and get the
/// bits that must come first. Software drivers ignore barriers, so no picture would show a slip.
class Barriers {
public:
    /// Kept with each buffer: the numbers of the last commands that touched it.
    struct History {
        std::uint64_t shader_write = 0;
        std::uint64_t any_use = 0;
    };

    void declare(History& history, Route route, Access access);

    /// Ends a command's declarations, and gives the bits to issue before it.
    [[nodiscard]] GLbitfield take();

private:
    struct Use {
        History* history;
        Route route;
        bool shader_write;
    };

    std::vector<Use> uses_;
    std::uint64_t command_ = 0;
    std::array<std::uint64_t, 32> covered_{}; ///< For each bit: the last command before its issue.
};

} // namespace mote::gl
