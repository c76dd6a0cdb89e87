#pragma once

#include "export/baking/flipbook_frame.hpp"
#include "gpu/texture.hpp"

namespace mote::editor {

/// Plays the images of an export in the export dialog, and a flipbook as a game would.
class ExportPlayer {
public:
    void add(std::vector<FlipbookFrame> more);
    void clear() { frames_.clear(); }
    /// `loops` says whether the last frame leads into the first.
    void draw(gpu::Device& device, bool loops);

private:
    [[nodiscard]] Image image_now(bool loops);
    void controls();

    std::vector<FlipbookFrame> frames_;
    gpu::Texture texture_;
    int backdrop_ = 0;
    bool blends_ = true;
    bool slow_ = false;
    glm::vec2 sun_{0.35F, 0.3F}; ///< The centre is in front, and the unit circle behind.
};

} // namespace mote::editor
