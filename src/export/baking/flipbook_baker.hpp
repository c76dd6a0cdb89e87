#pragma once

#include "export/baking/flipbook_passes.hpp"

namespace mote {

struct BakedFlipbook {
    std::vector<FlipbookFrame> frames;
    FlipbookView view;
    double start = 0;
    double length = 0;
    bool seamless = false;

    /// Moves one pass out of every frame.
    [[nodiscard]] std::vector<Image> take(Image FlipbookFrame::*pass);
};

/// Renders a flipbook's frames, without the emitters whose ids are in `hidden`. `effect` is the
/// job's, at any gas resolution.
[[nodiscard]] BakedFlipbook bake_flipbook(ExportJob& job, const Effect& effect,
                                          const FlipbookExport& settings,
                                          const std::set<std::string>& hidden = {});

[[nodiscard]] int columns_for(std::size_t frames);

} // namespace mote
