#pragma once

#include <glad/gl.h>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace mote::checks {

struct BufferUse {
    std::string name;
    GLuint buffer;
    GLbitfield barrier; ///< The bit that covers this kind of access.
    bool shader_writes;
    bool only_atomics = false;
};

/// Tracks which barriers each buffer still needs.
class Hazards {
public:
    /// Records a command, and returns the names of its uses that lack a barrier.
    [[nodiscard]] std::vector<std::string> command(const std::vector<BufferUse>& uses) {
        std::vector<std::string> unguarded;
        for (const BufferUse& use : uses) {
            const PendingAccesses& pending = by_barrier_.at(use.barrier);
            if ((use.only_atomics    ? pending.used_without_atomics
                 : use.shader_writes ? pending.used
                                     : pending.written)
                    .contains(use.buffer)) {
                unguarded.push_back(use.name);
            }
        }
        for (const BufferUse& use : uses) {
            for (auto& [bit, pending] : by_barrier_) {
                if (use.barrier != GL_BUFFER_UPDATE_BARRIER_BIT) {
                    pending.used.insert(use.buffer);
                    if (!use.only_atomics) {
                        pending.used_without_atomics.insert(use.buffer);
                    }
                }
                if (use.shader_writes) {
                    pending.written.insert(use.buffer);
                }
            }
        }
        return unguarded;
    }

    void barrier(GLbitfield bits) {
        for (auto& [bit, pending] : by_barrier_) {
            pending = (bits & bit) != 0 ? PendingAccesses{} : std::move(pending);
        }
    }

    /// Call this when the name is reused for a new buffer.
    void forget(GLuint buffer) {
        for (auto& [bit, pending] : by_barrier_) {
            pending.written.erase(buffer);
            pending.used.erase(buffer);
            pending.used_without_atomics.erase(buffer);
        }
    }

private:
    /// The buffers that shaders have written or used since a barrier bit was last issued.
    struct PendingAccesses {
        std::set<GLuint> written, used, used_without_atomics;
    };

    std::map<GLbitfield, PendingAccesses> by_barrier_{
        {GL_SHADER_STORAGE_BARRIER_BIT, {}}, {GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, {}},
        {GL_TEXTURE_FETCH_BARRIER_BIT, {}},  {GL_UNIFORM_BARRIER_BIT, {}},
        {GL_COMMAND_BARRIER_BIT, {}},        {GL_BUFFER_UPDATE_BARRIER_BIT, {}}};
};

} // namespace mote::checks
