#include "render/page_selection.hpp"
#include "render/render_resources.hpp"
#include "render/renderer.hpp"

namespace mote {
namespace {

struct VolumeResources {
    explicit VolumeResources(gpu::Device& device)
        : selection(device), grid(device, VoxelGrid::Contents::Color),
          light_cells(device.program(assemble({"screen.vert", "volume/light_cells.frag"}))),
          ray_march(
              device.program(assemble({"volume/screen_bounds.vert", "volume/ray_march.frag"}))) {}

    PageSelection selection;
    VoxelGrid grid;
    const gpu::Program& light_cells;
    const gpu::Program& ray_march;
};

/// Voxelizes each instance's particles, lights each cell, and marches rays through the grid.
class VolumeRenderer final : public Renderer {
public:
    using Renderer::Renderer;

    [[nodiscard]] bool casts_shadow() const override { return true; }

    void draw(const DrawContext& context, Ranks ranks) override {
        for (std::uint32_t rank = ranks.first; rank < ranks.first + ranks.count; ++rank) {
            draw_instance(context, rank);
        }
    }

private:
    void draw_instance(const DrawContext& context, std::uint32_t rank) {
        auto& [selection, grid, light_cells, ray_march] = resources().shared<VolumeResources>();
        const Lighting& lighting = resources().lighting;
        const std::array sources{
            VoxelGrid::Source{*this, selection.only_pages_of(pool(context), context, {rank, 1})}};
        grid.voxelize(sources, context, lighting.sun_axes(),
                      static_cast<std::uint32_t>(module().number(keys::volume::resolution)), 1);

        gpu::Pass light{light_cells};
        lighting.bind(context.bind(grid.bind(light)))
            .set("instance", static_cast<std::uint32_t>(context.instances.ranked()[rank].id))
            .draw(gpu::Primitive::Triangles, grid.atlas(), gpu::Blend::Replace, 3);
        gpu::Pass march{ray_march};
        context.bind(grid.bind(march))
            .set("sun_axes", lighting.sun_axes())
            .reads("atlas", grid.atlas().texture())
            .draw(gpu::Primitive::TriangleStrip, context.targets.hdr_color(), gpu::Blend::Over, 4);
    }

    void compile_programs() override {
        resources().shared<VolumeResources>();
        VoxelGrid::prepare(*this, VoxelGrid::Contents::Color);
    }
};

} // namespace

std::unique_ptr<Renderer> make_volume_renderer(const RendererSetup& setup) {
    return std::make_unique<VolumeRenderer>(setup);
}

} // namespace mote
