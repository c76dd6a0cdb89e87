#include "render/volumes.hpp"

#include <array>

namespace mote {

Volumes::Volumes(gl::Device& device)
    : grid_(device), illumine_(device.program(assemble({"screen.vert", "grid/illumine.frag"}))),
      march_(device.program(assemble({"screen.vert", "grid/march.frag"}))) {}

void Volumes::draw(const Batch& batch, const Shot& shot, const Lighting& lighting) {
    const std::array batches{&batch};
    grid_.enclose(batches, shot, lighting.sun_axes(),
                  static_cast<GLuint>(batch.setting("resolution")));
    const gl::Target& atlas = grid_.deposit(batches, shot, VoxelGrid::Contents::Color);

    gl::Pass illumine{illumine_};
    lighting.bind(grid_.bind(illumine)).draw_screen(atlas, gl::Blend::Replace);

    gl::Pass march{march_};
    shot.bind(grid_.bind(march))
        .set("sun_axes", lighting.sun_axes())
        .reads("atlas", atlas.texture())
        .draw_screen(shot.canvas.light(), gl::Blend::Over);
}

} // namespace mote
