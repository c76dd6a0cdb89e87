#pragma once

#include "render/thickness.hpp"

namespace mote {

/// How plain additive billboards reach the picture. It is the same, except for a little grain where
/// Auto finds a crowd thick.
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
    void prepare(const Batch& batch, bool occluded);

    /// Splats may wait in the canvas's sums, until it is told to flush them.
    void draw(const Batch& batch, const Shot& shot);

private:
    enum class Crowd { None, ManyHues, OneHue };

    /// What it would be as a crowd.
    [[nodiscard]] Crowd crowd_of(const Batch& batch) const;
    [[nodiscard]] const gl::Program& splatting(const Batch& batch, bool occluded,
                                               Crowd crowd) const;

    gl::Device& device_;
    DrawPath path_;
    const gl::Program& gather_;
    gl::Buffer marks_;
    gl::Buffer page_totals_;
    gl::Buffer command_;
    std::optional<Thickness> thickness_;
};

} // namespace mote
