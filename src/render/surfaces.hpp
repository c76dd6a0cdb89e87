#pragma once

#include "render/lighting.hpp"
#include "sim/sorter.hpp"

#include <functional>

namespace mote {

/// What can be drawn in place of light.
enum class Chart {
    Layers, ///< How many surfaces cover each pixel.
    Motion, ///< Their pixels a second across and up, weighted by how much each shows, and that
            ///< weight.
};

/// Draws quads, strips, strands, trees and meshes, in the order that their blend needs.
class Surfaces {
public:
    explicit Surfaces(gl::Device& device);

    static void prepare(const Batch& batch);
    void draw(const Batch& batch, const Shot& shot, const Lighting& lighting);

    /// Adds a figure to the canvas wherever it would shade a pixel.
    void chart(Chart figure, const Batch& batch, const Shot& shot, const Lighting& lighting);

    /// The slots to draw, in order, and the command that draws them. They last until the next call.
    struct Order {
        const gl::Buffer& slots;
        const gl::Buffer& command;
    };
    static void prepare_order(const Batch& batch);
    Order arrange(const Batch& batch, const Shot& shot, const gl::Buffer& pages);

private:
    /// Supplies all that the batch's painting needs, which for trees and strands must first be
    /// worked out.
    using Supply = std::function<gl::Pass&(gl::Pass&)>;
    Supply ready(const Batch& batch, const Shot& shot, const Lighting& lighting);

    void command(const Batch& batch, const Shot& shot, const gl::Buffer& pages);

    Sorter sorter_;
    const gl::Program& commanding_;
    const gl::Program& commanding_all_;
    gl::Buffer counts_;
    gl::Buffer command_;
    gl::Buffer knots_;
};

} // namespace mote
