#pragma once

#include "core/box.hpp"
#include "export/export_job.hpp"

namespace mote::godot4 {

/// One row of the table that shaders/process.gdshaderinc reads.
struct Birth {
    glm::vec3 position;
    float time;
    glm::vec3 velocity;
    float lifetime;
    glm::vec4 color;
    glm::vec4 orientation;
    float size;
    float mass;
    glm::vec2 similar_rows;
};

/// An emitter's particles as the real kernels spawn them, so that every shape and every kind of
/// value works in Godot without a second implementation.
struct BirthTable {
    std::vector<Birth> rows;  ///< In order of time.
    std::uint32_t births = 0; ///< How many the rows stand for.
    double cycle = 0;         ///< The seconds that they cover.
    bool repeats = false;
    bool changes = false; ///< Whether the time of a birth makes a difference to it.
    double longest_life = 0;
    Box reach; ///< Roughly where the particles can go.
};

/// Records whole runs of a top-level emitter's schedule.
[[nodiscard]] BirthTable record_births(ExportJob& job, const Effect& effect,
                                       const Emitter& emitter);
/// Records a sub-emitter's births, as if from an average parent that rests at the origin.
[[nodiscard]] BirthTable record_child_births(ExportJob& job, const Effect& effect,
                                             const Emitter& emitter, const BirthTable& parent);

/// Returns whether the emitter's transform changes over time.
[[nodiscard]] bool moves(const Effect& effect, const Emitter& emitter);

/// An emitter's position, and its rotation as a quaternion, over one run of its schedule.
struct EmitterPath {
    Curve positions{.scalar = false};
    Curve rotations{.scalar = false};
};
[[nodiscard]] EmitterPath record_path(ExportJob& job, const Effect& effect, const Emitter& emitter);

} // namespace mote::godot4
