#pragma once

#include "render/lighting.hpp"

namespace mote {

/// Draws a batch by pouring it into a grid, lighting each cell, and marching rays through them.
class Volumes {
public:
    explicit Volumes(gl::Device& device);

    static void prepare(const Batch& batch) {
        VoxelGrid::prepare(batch, VoxelGrid::Contents::Color);
    }
    void draw(const Batch& batch, const Shot& shot, const Lighting& lighting);

private:
    VoxelGrid grid_;
    const gl::Program& illumine_;
    const gl::Program& march_;
};

} // namespace mote
