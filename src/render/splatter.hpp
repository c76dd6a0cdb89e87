#pragma once

#include "render/batch.hpp"

namespace mote {

/// How plain additive billboards reach the picture. It is the same, and only the speed differs.
enum class DrawPath {
    Auto,      ///< Small particles are splatted, and the rest go through the geometry shader.
    Billboard, ///< All through the geometry shader.
    Splat,     ///< Splats as large a particle as one thread safely can.
};

/// Draws plain batches.
class Splatter {
public:
    Splatter(gl::Device& device, DrawPath path);

    /// Compiles what `draw` will need. `occluded` is whether anything solid will have been drawn.
    void prepare(const Batch& batch, bool occluded) const;

    /// Splats may wait in the canvas's sums, until it is told to flush them.
    void draw(const Batch& batch, const Shot& shot);

private:
    [[nodiscard]] bool can_share_a_hue(const Batch& batch) const {
        return path_ == DrawPath::Auto && !batch.texture;
    }
    [[nodiscard]] const gl::Program& splatting(const Batch& batch, bool occluded,
                                               bool one_hue) const;

    gl::Device& device_;
    DrawPath path_;
    const gl::Program& gather_;
    gl::Buffer marks_;
    gl::Buffer page_totals_;
    gl::Buffer command_;
};

} // namespace mote
