#pragma once

#include "export/export_job.hpp"

namespace mote {

/// The frames of a flipbook.
struct BakedFlipbook {
    std::vector<Image> frames; ///< Premultiplied linear colour.
    std::vector<Image> motion; ///< The motion to the next frame, in cells right (x) and up (y).
    Camera camera;
    double start = 0;
    double length = 0;
    bool seamless = false;

    [[nodiscard]] double frame_seconds() const {
        return length / static_cast<double>(frames.size());
    }
};

/// Renders a flipbook's frames, without the emitters whose ids are in `hidden`.
[[nodiscard]] BakedFlipbook bake_flipbook(ExportJob& job, const FlipbookExport& settings,
                                          const std::set<std::string>& hidden = {});

[[nodiscard]] int columns_for(std::size_t frames);

} // namespace mote
