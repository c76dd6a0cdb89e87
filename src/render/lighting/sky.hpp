#pragma once

#include "effect/model/preview_scene.hpp"

namespace mote {

struct SkyColors {
    glm::vec3 zenith;
    glm::vec3 horizon;
    glm::vec3 sunlight; ///< At night, this is moonlight.
    glm::vec3 ambient;
};

[[nodiscard]] inline SkyColors colors_of(Sky sky) {
    return sky == Sky::Day
               ? SkyColors{{0.1, 0.24, 0.62}, {0.5, 0.62, 0.8}, {2.1, 1.9, 1.6}, {0.3, 0.38, 0.54}}
               : SkyColors{{0.001, 0.0013, 0.0026},
                           {0.0034, 0.0043, 0.0078},
                           {0.05, 0.062, 0.095},
                           {0.012, 0.015, 0.025}};
}

} // namespace mote
