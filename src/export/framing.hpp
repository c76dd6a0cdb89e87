#pragma once

#include "export/take.hpp"

namespace mote {

struct Fit {
    Camera camera;
    double last_seen = 0; ///< Just after the last moment at which anything shows.
    bool cuts = false;    ///< Whether it leaves out some strays.
};

/// An orthographic view along the effect's saved one, which holds all but the strays of what shows
/// at `moments` even times, and a `margin` of its size on each side.
[[nodiscard]] Fit fit_view(Job& job, Take& take, Range seconds, std::uint32_t moments,
                           glm::ivec2 size, double margin);

} // namespace mote
