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
    GLbitfield barrier; ///< The one bit that covers this way of reaching it.
    bool shader_writes;
};

/// Which barriers each buffer still needs.
class Hazards {
public:
    /// Gives the names of those of a command's uses that lack a barrier.
    [[nodiscard]] std::vector<std::string> command(const std::vector<BufferUse>& uses) {
        std::vector<std::string> unguarded;
        for (const BufferUse& use : uses) {
            const Unsettled& unsettled = by_barrier_.at(use.barrier);
            if ((use.shader_writes ? unsettled.used : unsettled.written).contains(use.buffer)) {
                unguarded.push_back(use.name);
            }
        }
        for (const BufferUse& use : uses) {
            for (auto& [bit, unsettled] : by_barrier_) {
                if (use.barrier != GL_BUFFER_UPDATE_BARRIER_BIT) {
                    unsettled.used.insert(use.buffer);
                }
                if (use.shader_writes) {
                    unsettled.written.insert(use.buffer);
                }
            }
        }
        return unguarded;
    }

    void barrier(GLbitfield bits) {
        for (auto& [bit, unsettled] : by_barrier_) {
            unsettled = (bits & bit) != 0 ? Unsettled{} : std::move(unsettled);
        }
    }

    /// Its name has been given to a new buffer.
    void forget(GLuint buffer) {
        for (auto& [bit, unsettled] : by_barrier_) {
            unsettled.written.erase(buffer);
            unsettled.used.erase(buffer);
        }
    }

private:
    /// By a shader, since the bit was last issued.
    struct Unsettled {
        std::set<GLuint> written, used;
    };

    std::map<GLbitfield, Unsettled> by_barrier_{
        {GL_SHADER_STORAGE_BARRIER_BIT, {}}, {GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, {}},
        {GL_TEXTURE_FETCH_BARRIER_BIT, {}},  {GL_UNIFORM_BARRIER_BIT, {}},
        {GL_COMMAND_BARRIER_BIT, {}},        {GL_BUFFER_UPDATE_BARRIER_BIT, {}}};
};

} // namespace mote::checks
