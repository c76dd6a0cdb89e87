#pragma once

#include "core/box.hpp"
#include "core/curve.hpp"
#include "export/job.hpp"

#include <glm/mat3x3.hpp>

namespace mote {

// An effect in the terms that game engines' own particle systems share. Each engine's file writes
// this, and says through `Abilities` which of the optional parts to fill in.

struct Abilities {
    std::size_t children = 0; ///< How many an emitter can have.
    bool colliders = false;
    bool attractors = false;
    bool turbulence = false;
    bool velocity_facing = false;
    bool random_frame = false;
    bool inherits_velocity = false;
};

/// Where particles start and how they leave, as measured on the real kernels.
struct Launch {
    struct Sample {
        glm::vec3 position;
        glm::vec3 direction;
    };
    /// A cone from one point.
    struct Jet {
        glm::vec3 position;
        glm::vec3 axis;
        double sine; ///< The root mean square of the directions' sines from the axis.
    };

    std::vector<Sample> samples;
    std::optional<Jet> jet; ///< If that describes them all.
    double blur =
        0; ///< In radians: how far to stray from a sample, so that the samples do not show.
    Range speed;
    Range size;
    Range lifetime;
    glm::dvec4 color{1};
    glm::dvec3 mean_velocity{0};
};

struct Sprite {
    enum class Blend { Add, Alpha, Multiply };
    enum class Facing { Camera, Velocity, Flat };

    Blend blend = Blend::Add;
    Facing facing = Facing::Camera;
    double aspect = 1;
    std::optional<double> softness;
    int layer = 0;
    std::shared_ptr<const Image> sheet; ///< As a file is to hold it: sRGB, with straight alpha.
    glm::ivec2 cells{1};
    int frames = 1;
    bool random_frame = false;
};

/// One emitter.
struct Spray {
    enum class Event { Life, Death, Collision }; ///< What of its parent it runs on.
    struct Burst {
        double time;
        double count;
    };
    struct Attractor {
        glm::dvec3 position;
        double strength;
    };
    struct Turbulence {
        double strength;
        double scale;
        double evolution;
        int octaves;
    };
    struct Collider {
        glm::dvec3 position;
        glm::dmat3 axes;
        glm::dvec3 size;
    };

    std::string name;
    std::optional<std::size_t> parent;
    Event event = Event::Life;
    std::uint32_t capacity = 1;

    double period = 1; ///< Of its schedule.
    bool loops = false;
    double rate = 0;
    Range streaming; ///< When, within the period, the rate holds.
    std::vector<Burst> bursts;

    bool local = false;
    bool inherits_velocity = false;
    Launch launch;
    Range angle; ///< In degrees, anticlockwise, as is `spin`.
    Range spin;

    glm::dvec3 acceleration{0};
    double drag = 0;
    Curve mean_speed; ///< Like the other curves, over its life and joined by lines.
    std::vector<Attractor> attractors;
    std::vector<Turbulence> turbulence;
    std::vector<Collider> colliders;
    double bounce = 0;
    double friction = 0;
    bool dies_on_hit = false;
    Box bounds;

    Curve color; ///< The whole of it.
    Curve scale;
    std::optional<Sprite> sprite;

    void lose(Job& job, Loss::Kind kind, std::string module, std::string detail) const {
        job.losses.push_back({kind, name, std::move(module), std::move(detail)});
    }
};

/// Parents come before their children. All that is left out or changed is added to the job's
/// losses.
[[nodiscard]] std::vector<Spray> portable_form(Job& job, const Abilities& abilities,
                                               const EngineExport& settings);

/// Writes the job's losses beside what it exported, to stay with that.
void write_losses(Job& job, const std::string& name);

} // namespace mote
