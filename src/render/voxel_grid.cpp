#include "render/voxel_grid.hpp"

namespace mote {
namespace {

const gl::Program& bounding(const Batch& batch) {
    return batch.program({"grid/bound.comp"});
}

const gl::Program& depositing(const Batch& batch, VoxelGrid::Contents contents) {
    return batch.program({"grid/deposit.comp"},
                         contents == VoxelGrid::Contents::Color ? "IN_COLOR" : "");
}

} // namespace

VoxelGrid::VoxelGrid(gl::Device& device)
    : device_(device), framing_(device.program(assemble({"grid/frame.comp"}))),
      bounds_(device, gl::Texel::Uint, 7), frame_(device, gl::Texel::Uvec4, 2) {}

void VoxelGrid::prepare(const Batch& batch, Contents contents) {
    static_cast<void>(bounding(batch));
    static_cast<void>(depositing(batch, contents));
}

void VoxelGrid::enclose(std::span<const Batch* const> batches, const Shot& shot,
                        const glm::mat4& sun_axes, GLuint side) {
    sun_axes_ = sun_axes;
    side_ = side;
    bounds_.clear();
    for (const Batch* batch : batches) {
        gl::Pass pass{bounding(*batch)};
        batch->bind(pass, shot, batch->casting_pages(shot))
            .set("sun_axes", sun_axes)
            .writes("Bounds", bounds_)
            .dispatch(batch->casting_pages(shot));
    }
    gl::Pass{framing_}
        .reads("bounds", bounds_)
        .writes("Framed", frame_)
        .set("cells", side)
        .dispatch(1);
}

const gl::Target& VoxelGrid::deposit(std::span<const Batch* const> batches, const Shot& shot,
                                     Contents contents) {
    const std::size_t cells = std::size_t{side_} * side_ * side_;
    const bool color = contents == Contents::Color;
    gl::reserve(cells_, device_, color ? gl::Texel::Uvec4 : gl::Texel::Uint,
                color ? 2 * cells : cells);
    cells_.clear();
    for (const Batch* batch : batches) {
        gl::Pass pass{depositing(*batch, contents)};
        batch->bind(pass, shot, batch->casting_pages(shot))
            .set("sun_axes", sun_axes_)
            .reads("Framed", frame_)
            .writes("Cells", cells_)
            .dispatch(batch->casting_pages(shot));
    }

    constexpr GLuint columns = 8;
    const glm::ivec2 size{side_ * columns, side_ * ((side_ + columns - 1) / columns)};
    if (!atlas_ || atlas_->size() != size) {
        atlas_.emplace(device_, gl::Pixel::Half, size);
    }
    return *atlas_;
}

gl::Pass& VoxelGrid::bind(gl::Pass& pass) const {
    return pass.reads("Framed", frame_).reads("cells", cells_);
}

} // namespace mote
