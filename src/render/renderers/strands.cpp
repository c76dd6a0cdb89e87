#include "render/surface/surface_renderer.hpp"

namespace mote {
namespace {

/// Grass and hair. The prepass traces each particle's whole path, and stores both edges of it.
class StrandRenderer final : public SurfaceRenderer {
public:
    using SurfaceRenderer::SurfaceRenderer;

private:
    [[nodiscard]] Geometry geometry() const override {
        const std::uint32_t edge_points =
            2 * (static_cast<std::uint32_t>(module().number(keys::strand::segments)) + 1);
        // The two extra vertices make the degenerate triangles between one strand and the next.
        return {.stages = {"strands/strand.vert"},
                .flags = "FADES_ACROSS_V PRELIT",
                .primitive = gpu::Primitive::TriangleStrip,
                .vertices_per_particle = edge_points + 2,
                .prepass = "strands/trace.comp",
                .prepass_texels = edge_points};
    }
};

} // namespace

std::unique_ptr<Renderer> make_strands_renderer(const RendererSetup& setup) {
    return std::make_unique<StrandRenderer>(setup);
}

} // namespace mote
