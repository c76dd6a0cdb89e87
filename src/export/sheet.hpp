#pragma once

#include "export/job.hpp"

namespace mote {

/// The frames of a flipbook.
struct BakedSheet {
    std::vector<Image> frames; ///< Premultiplied linear light.
    std::vector<Image> motion; ///< In x and y, cells across and up by the next frame.
    Camera camera;
    double start = 0;
    double length = 0;
    bool seamless = false;

    [[nodiscard]] double frame_seconds() const {
        return length / static_cast<double>(frames.size());
    }
};

/// Leaves out the emitters with the `hidden` ids.
[[nodiscard]] BakedSheet bake_sheet(Job& job, const FlipbookExport& settings,
                                    const std::set<std::string>& hidden = {});

[[nodiscard]] int columns_for(std::size_t frames);

} // namespace mote
