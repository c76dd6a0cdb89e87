#include "render/surface/surface_renderer.hpp"

namespace mote {
namespace {

// shaders/lib/strips/segment.glsl defines the layout.
constexpr std::size_t point_texels = 2;
constexpr std::size_t segment_texels = 3;

/// Trails and ribbons. Their points are projected to the screen, and joined there into segments.
class StripRenderer final : public SurfaceRenderer {
public:
    using SurfaceRenderer::SurfaceRenderer;

private:
    [[nodiscard]] Geometry geometry() const override {
        return {.stages = {"strips/strip.vert", "strips/strip.geom"},
                .flags = "STRIP",
                .primitive = gpu::Primitive::LineStrip};
    }
    [[nodiscard]] SortMode sort_mode() const override { return SortMode::AlongStrip; }

    const gpu::Program& point_program() const { return program({"strips/points.comp"}); }
    const gpu::Program& segment_program() const { return program({"strips/segments.comp"}); }

    void compile_programs() override {
        SurfaceRenderer::compile_programs();
        point_program();
        segment_program();
    }

    void build_geometry(const DrawContext& context) override {
        const std::size_t slots = pool(context).slot_count();
        gpu::reserve(points_, resources().device, gpu::Texel::Uvec4, slots * point_texels);
        gpu::reserve(segments_, resources().device, gpu::Texel::Uvec4, slots * segment_texels);

        gpu::Pass points{point_program()};
        bind_sorted(points, context).writes("points", points_).dispatch(pool(context).live_list());
        gpu::Pass segments{segment_program()};
        bind_sorted(segments, context)
            .reads("points", points_)
            .writes("segments", segments_)
            .dispatch(pool(context).live_list());
    }

    void bind_geometry(gpu::Pass& pass) const override {
        pass.reads("points", points_).reads("segments", segments_);
    }

    gpu::Buffer points_;
    gpu::Buffer segments_;
};

} // namespace

std::unique_ptr<Renderer> make_strips_renderer(const RendererSetup& setup) {
    return std::make_unique<StripRenderer>(setup);
}

} // namespace mote
