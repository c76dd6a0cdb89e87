#pragma once

#include "export/baking/export_playback.hpp"

#include <set>

namespace mote {

/// Where and when an effect can be seen.
struct Survey {
    /// Along the saved view's axes. It leaves out outliers, such as a few distant sparks.
    Box window;
    Range seconds;              ///< From the first moment that shows anything to after the last.
    bool cuts_outliers = false; ///< Whether the window leaves any out.
};

/// Renders small images at those of `moments` that lie within `seconds`. `brightness` multiplies
/// their colour.
[[nodiscard]] Survey survey(ExportJob& job, ExportPlayback& playback, Range seconds,
                            std::set<double> moments, float brightness);

/// Returns an orthographic camera that shows all of a window, which is given along `axes`.
[[nodiscard]] Camera camera_on(const Box& window, const glm::dmat3& axes, double aspect);

} // namespace mote
