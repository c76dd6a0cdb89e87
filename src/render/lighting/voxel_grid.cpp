#include "render/lighting/voxel_grid.hpp"

#include "core/divide_up.hpp"

namespace mote {
namespace {

const gpu::Program& voxel_program(const Renderer& renderer, std::string_view pass,
                                  VoxelGrid::Contents contents) {
    return renderer.program({pass}, contents == VoxelGrid::Contents::Color ? "WITH_COLOR" : "");
}

} // namespace

VoxelGrid::VoxelGrid(gpu::Device& device, Contents contents)
    : device_(device), contents_(contents),
      fit_grid_(device.program(assemble({"voxels/fit_grid.comp"}))),
      bounds_(device, gpu::Texel::Uint, std::size_t{7} * max_shadow_grids),
      grid_block_(device, gpu::Texel::Uvec4, std::size_t{2} * max_shadow_grids),
      atlas_(device, gpu::PixelFormat::Half, {1, 1}) {
    atlas_.clear(glm::vec4{0});
}

void VoxelGrid::prepare(const Renderer& renderer, Contents contents) {
    voxel_program(renderer, renderer.voxel_passes()[0], contents);
    voxel_program(renderer, renderer.voxel_passes()[1], contents);
}

void VoxelGrid::voxelize(std::span<const Source> sources, const DrawContext& context,
                         const glm::mat4& sun_axes, std::uint32_t side, std::uint32_t count) {
    constexpr std::uint32_t columns = 8;
    const bool color = contents_ == Contents::Color;
    const std::size_t texels = std::size_t{side} * side * side * count * (color ? 2 : 1);
    gpu::reserve(cells_, device_, color ? gpu::Texel::Uvec4 : gpu::Texel::Uint, texels);
    atlas_.resize({side * columns, side * divide_up(side, columns) * count});

    for (const auto& [renderer, pages] : sources) {
        gpu::Pass pass{voxel_program(renderer, renderer.voxel_passes()[0], contents_)};
        renderer.bind(pass, context, pages)
            .set("sun_axes", sun_axes)
            .accumulates("Bounds", bounds_)
            .dispatch(pages);
    }
    gpu::Pass{fit_grid_}
        .writes("Bounds", bounds_)
        .writes("GridBlock", grid_block_)
        .set("side", side)
        .dispatch(1);
    cells_.clear(texels);
    for (const auto& [renderer, pages] : sources) {
        gpu::Pass pass{voxel_program(renderer, renderer.voxel_passes()[1], contents_)};
        renderer.bind(pass, context, pages)
            .set("sun_axes", sun_axes)
            .reads("GridBlock", grid_block_)
            .accumulates("Cells", cells_)
            .dispatch(pages);
    }
}

gpu::Pass& VoxelGrid::bind(gpu::Pass& pass) const {
    return pass.reads("GridBlock", grid_block_).reads("cells", cells_);
}

} // namespace mote
