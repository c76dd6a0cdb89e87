#include "render/surface/surface_renderer.hpp"

namespace mote {
namespace {

/// A box for each particle, whose pixels shade the opaque surface that is inside it.
class DecalRenderer final : public SurfaceRenderer {
public:
    using SurfaceRenderer::SurfaceRenderer;

    /// A decal reads the opaque depth, so it cannot be opaque itself.
    [[nodiscard]] std::optional<BlendMode> blend_mode() const override {
        const auto own = SurfaceRenderer::blend_mode();
        return own == BlendMode::Cutout ? BlendMode::Alpha : own;
    }

private:
    [[nodiscard]] Geometry geometry() const override {
        return {.stages = {"decals/box.vert"},
                .flags = "DECAL",
                .primitive = gpu::Primitive::Triangles,
                .vertices_per_particle = 36};
    }
    /// Newer marks cover older ones, and none changes places as the camera moves.
    [[nodiscard]] SortMode sort_mode() const override { return SortMode::PoolOrder; }
};

} // namespace

std::unique_ptr<Renderer> make_decals_renderer(const RendererSetup& setup) {
    return std::make_unique<DecalRenderer>(setup);
}

} // namespace mote
