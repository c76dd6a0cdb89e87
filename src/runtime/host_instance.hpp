#pragma once

#include "core/box.hpp"
#include "render/lighting/lighting.hpp"

namespace mote {

/// The status of one instance at some moment, as read back from the GPU.
struct Status {
    // The instance as it was when the status was requested.
    std::uint32_t revision = 0;
    double playhead = 0;
    glm::mat4 transform{1};
    bool may_spawn = false;
    bool spawning_finished =
        false; ///< A loop that waits for a trigger neither spawns nor finishes.

    Box bounds; ///< The world-space bounds of everything that the instance draws.
    float fastest = 0;
    std::uint32_t alive = 0;
    std::uint32_t dropped = 0;
    std::optional<std::uint32_t> state;
    bool pending = false; ///< Whether a dying particle is drawn, a trigger has yet to be handled,
                          ///< or a state plays.

    [[nodiscard]] bool describes(const Instance& instance) const {
        return revision == instance.revision && playhead == instance.clock.playhead &&
               transform == instance.drawn_transform();
    }
    void translate(const glm::vec3& offset) {
        transform[3] += glm::vec4{offset, 0};
        bounds = bounds.empty() ? bounds : Box{bounds.min + offset, bounds.max + offset};
    }
};

/// What the game's budget has done to an instance.
enum class Sleep {
    Awake,
    Unseen, ///< It is not simulated, and wakes when it comes into view.
    Culled, ///< It is neither simulated nor drawn.
};

/// An instance as the game sees it.
struct HostInstance {
    std::uint64_t handle = 0;
    InstanceId id{};
    void* user = nullptr;
    bool destroy_when_finished = false;
    glm::mat4 transform{1};   ///< The transform at the playhead.
    glm::mat4 destination{1}; ///< The transform at the end of the next update.
    /// The same two for the pose that the game gives the character, if it gives one.
    std::optional<CharacterPose> pose;
    std::optional<CharacterPose> next_pose;
    bool paused = false;
    double speed = 1;
    bool visible = true;
    glm::vec4 tint{1};
    std::uint32_t mask = 1;

    std::optional<glm::vec3> last_trigger; ///< Where the game last fired one.

    Sleep sleep = Sleep::Awake;
    double unseen_seconds = 0;
    std::optional<Status> status;
    std::vector<PointLight> point_lights;
    bool point_lights_stale = false; ///< Whether it has been tinted or moved since they were made.
    bool finished = false;
    bool drawn = false;

    [[nodiscard]] bool is_playing() const { return !paused && speed > 0 && sleep == Sleep::Awake; }
    [[nodiscard]] bool is_shown() const { return visible && sleep != Sleep::Culled; }
};

} // namespace mote
