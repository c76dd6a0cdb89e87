#pragma once

#include "core/box.hpp"
#include "gl/fence.hpp"
#include "runtime/player.hpp"

#include <list>

namespace mote {

/// One instance, as the GPU found it.
struct Status {
    Box bounds; ///< Of all that it draws, in the world.
    float fastest = 0;
    std::uint32_t alive = 0;
    std::uint32_t dropped = 0;
    bool triggers_waiting = false;
};

/// What became of a player's instances, up to one moment.
struct Report {
    struct Entry {
        std::uint32_t serial; ///< Its slot may since have gone to another.
        std::uint32_t revision;
        double playhead;
        glm::vec3 origin;
        bool births_over;
        Status status;
    };

    std::shared_ptr<const CompiledEffect> effect;
    std::vector<std::optional<Entry>> instances;
    std::vector<Letter> letters;
    std::vector<Lamp> lamps;
};

/// Learns from the GPU without ever waiting for it.
class Observer {
public:
    /// Compiles all that it will need.
    explicit Observer(Player& player);

    /// Call after the player has taken up another effect.
    void prepare() const { player_.renderer().prepare_measuring(); }
    /// Asks about the present moment.
    void ask();
    /// The answers that have come, from the oldest.
    [[nodiscard]] std::vector<Report> collect();

private:
    struct Question {
        Report report;
        std::size_t lamp_count = 0;
        gl::Buffer statuses;
        gl::Buffer letters;
        gl::Buffer lamps;
        std::optional<gl::Fence> fence;
    };

    void tally(const gl::Buffer& statuses) const;

    Player& player_;
    const gl::Program& tally_;
    std::list<Question> asked_;
    std::list<Question> spare_; ///< For their buffers.
};

} // namespace mote
