#pragma once

#include "export/engines/portable.hpp"

namespace mote {

// Each plays a batch of one emitter's particles, alone and at the top level, and measures them. So
// every shape and every kind of value is carried, with no second account of what it means.

[[nodiscard]] Launch measure_launch(Job& job, const Emitter& emitter);

struct Flight {
    Range lifetime; ///< Shorter than the launch's, if something ends the particles early.
    Curve mean_speed;
    Box bounds;
    // Their mean way from their start, at the last look before any had died.
    double seconds = 0;
    glm::dvec3 moved{0};
};

/// `modules` take the place of the emitter's and the effect's.
[[nodiscard]] Flight measure_flight(Job& job, const Emitter& emitter, std::vector<Module> modules,
                                    const Launch& launch);

} // namespace mote
