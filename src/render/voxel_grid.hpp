#pragma once

#include "render/batch.hpp"

#include <span>

namespace mote {

/// A box of cells that follows some batches' particles, with its z axis toward the sun. It is laid
/// out on the GPU, as shaders/lib/draw/grid.glsl has it.
class VoxelGrid {
public:
    enum class Contents { Opacity, Color };

    explicit VoxelGrid(gl::Device& device);

    static void prepare(const Batch& batch, Contents contents);

    /// Lays `side`³ cells over the particles.
    void enclose(std::span<const Batch* const> batches, const Shot& shot, const glm::mat4& sun_axes,
                 GLuint side);
    /// Then shares their matter among the cells, and gives a target that has a texel for each.
    const gl::Target& deposit(std::span<const Batch* const> batches, const Shot& shot,
                              Contents contents);

    /// Supplies its place and its cells.
    gl::Pass& bind(gl::Pass& pass) const;
    [[nodiscard]] const gl::Buffer& frame() const { return frame_; }

private:
    gl::Device& device_;
    const gl::Program& framing_;
    gl::Buffer bounds_;
    gl::Buffer frame_;
    gl::Buffer cells_;
    std::optional<gl::Target> atlas_;
    glm::mat4 sun_axes_{1};
    GLuint side_ = 0;
};

} // namespace mote
