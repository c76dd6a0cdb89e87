#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace mote::gpu {

/// A set of the bits below.
using BufferUsages = std::uint32_t;

/// How a command accesses a buffer. Each usage has its own barrier bit.
enum class BufferUsage : BufferUsages {
    Storage = 1,
    Image = 2,
    Fetch = 4,
    Uniform = 8,
    Command = 16,
    Update = 32,     ///< Uploads, copies and read-backs.
    Attachment = 64, ///< Only for textures, which need no bit.
};

enum class Access {
    Read,
    Write,
    Accumulate, ///< Only atomics whose order does not matter, so several passes may run at once.
};

/// A backend with implicit synchronization orders every other kind of write by itself.
[[nodiscard]] constexpr bool is_shader_write(BufferUsage usage, Access access) {
    return (usage == BufferUsage::Storage || usage == BufferUsage::Image) && access != Access::Read;
}

/// Derives all memory barriers. A command declares what it accesses, and gets the bits to issue
/// before it. Software drivers ignore barriers, so no rendered image would reveal a missing one.
class Barriers {
public:
    /// Stored with each buffer: the numbers of the last commands that accessed it.
    struct History {
        std::uint64_t shader_write = 0;
        std::uint64_t any_use = 0;
    };

    void declare(History& history, BufferUsage usage, Access access);

    /// Ends a command's declarations, and returns the bits to issue before the command.
    [[nodiscard]] BufferUsages take();

private:
    struct Use {
        History* history;
        BufferUsage usage;
        bool shader_write;
    };

    std::vector<Use> uses_;
    std::uint64_t command_ = 0;
    /// For each bit, the last command before it was issued.
    std::array<std::uint64_t, 32> covered_{};
};

} // namespace mote::gpu
