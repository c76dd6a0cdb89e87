#pragma once

#include "export/baking/export_playback.hpp"
#include "export/baking/flipbook_frame.hpp"

namespace mote {

/// Which passes a flipbook's sheets are made from.
struct FlipbookPasses {
    explicit FlipbookPasses(const FlipbookExport& settings);

    bool motion;
    bool lighting;
    bool emission;
    bool depth;
    bool temperature;
};

struct FlipbookView {
    Camera camera;
    Range depths; ///< The distances from the camera at which the depth pass is 0 and 1.
    bool post_processed = false;
};

/// Renders the frame that the playback has reached, which is shown for `seconds`.
[[nodiscard]] FlipbookFrame render_frame(ExportPlayback& playback, const FlipbookExport& settings,
                                         const FlipbookView& view, double seconds);

} // namespace mote
