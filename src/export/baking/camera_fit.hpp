#pragma once

#include "export/baking/export_playback.hpp"

namespace mote {

struct CameraFit {
    Camera camera;
    double last_visible = 0;    ///< The time just after anything was last visible.
    bool cuts_outliers = false; ///< Whether the view cuts off some outliers.
};

/// Fits an orthographic view along the effect's saved view. It contains everything but outliers at
/// `moments` evenly spaced times, with a `margin` of its size on each side.
[[nodiscard]] CameraFit fit_camera(ExportJob& job, ExportPlayback& playback, Range seconds,
                                   std::uint32_t moments, glm::ivec2 size, double margin);

} // namespace mote
