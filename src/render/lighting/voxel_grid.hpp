#pragma once

#include "render/renderer.hpp"

#include <span>

namespace mote {

/// Voxel grids that are fitted to instances' particles, with their z axes toward the sun. The GPU
/// does the fitting, as shaders/lib/render/voxel_grid.glsl describes.
class VoxelGrid {
public:
    /// With Opacity, each instance goes into its shadow grid. With Color, there is one grid.
    enum class Contents { Opacity, Color };

    struct Source {
        const Renderer& renderer;
        const gpu::Buffer& pages;
    };

    VoxelGrid(gpu::Device& device, Contents contents);

    static void prepare(const Renderer& renderer, Contents contents);

    /// Fits `count` grids of `side`³ cells to the particles, and accumulates those into the cells.
    void voxelize(std::span<const Source> sources, const DrawContext& context,
                  const glm::mat4& sun_axes, std::uint32_t side, std::uint32_t count);

    /// Binds the grids' placements and their cells, for reading.
    gpu::Pass& bind(gpu::Pass& pass) const;
    [[nodiscard]] const gpu::Buffer& grid_block() const { return grid_block_; }
    [[nodiscard]] const gpu::Buffer& cells() const { return cells_; }
    /// Returns a target with a texel for each cell.
    [[nodiscard]] const gpu::RenderTarget& atlas() const { return atlas_; }

private:
    gpu::Device& device_;
    Contents contents_;
    const gpu::Program& fit_grid_;
    gpu::Buffer bounds_;
    gpu::Buffer grid_block_;
    gpu::Buffer cells_;
    gpu::RenderTarget atlas_;
};

} // namespace mote
