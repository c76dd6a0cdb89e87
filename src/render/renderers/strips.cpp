#include "render/surface/surface_renderer.hpp"

namespace mote {
namespace {

namespace strip_keys = group_keys::strip;

// shaders/lib/strips/segment.glsl defines the layout.
constexpr std::size_t point_texels = 2;
constexpr std::size_t segment_texels = 3;

/// Trails and ribbons. Those that face the camera are projected to the screen, and joined there
/// into segments. The others are bands of triangles in the world.
class StripRenderer final : public SurfaceRenderer {
public:
    using SurfaceRenderer::SurfaceRenderer;

private:
    [[nodiscard]] bool is_band() const { return module().sets(strip_keys::facing); }
    [[nodiscard]] bool is_measured() const { return module().sets(strip_keys::uv_mode); }
    [[nodiscard]] std::string point_flags() const {
        return std::string{is_band() ? " BAND" : ""} + (is_measured() ? " BY_LENGTH" : "");
    }

    [[nodiscard]] Geometry geometry() const override {
        if (is_band()) {
            return {.stages = {"strips/band.vert"},
                    .flags = "MESH FADES_ACROSS_V" + point_flags(),
                    .primitive = gpu::Primitive::Triangles,
                    .vertices_per_particle =
                        6 * static_cast<std::uint32_t>(module().number(strip_keys::subdivisions))};
        }
        return {.stages = {"strips/strip.vert", "strips/strip.geom"},
                .flags = "STRIP" + point_flags(),
                .primitive = gpu::Primitive::LineStrip};
    }
    [[nodiscard]] SortMode sort_mode() const override { return SortMode::AlongStrip; }
    [[nodiscard]] GeometryTexturing texturing() const override {
        return {.tiled = {module().get(strip_keys::uv_mode) == strip_keys::UvMode::Tile, false}};
    }

    const gpu::Program& point_program(const std::string& flags) const {
        return program({"strips/points.comp"},
                       flags + (compiled().has_material ? textures().flags() : ""));
    }
    const gpu::Program& measure_program() const { return program({"strips/measure.comp"}); }
    const gpu::Program& segment_program() const { return program({"strips/segments.comp"}); }

    void compile_programs() override {
        SurfaceRenderer::compile_programs();
        point_program(point_flags());
        if (is_measured()) {
            point_program("");
            measure_program();
        }
        if (!is_band()) {
            segment_program();
        }
    }

    void build_geometry(const DrawContext& context) override {
        const auto run = [&](const gpu::Program& shader, std::string_view name, gpu::Buffer& output,
                             gpu::Texel texel, std::size_t texels) {
            gpu::reserve(output, resources().device, texel, pool(context).slot_count() * texels);
            gpu::Pass pass{shader};
            bind_sorted(pass, context).writes(name, output);
            if (&output == &points_) {
                pass.reads("lengths", lengths_);
            } else {
                pass.reads("points", points_);
            }
            pass.dispatch(pool(context).live_list());
        };
        // Widths depend on the lengths, which depend on the positions, so the points are made
        // twice.
        if (is_measured()) {
            run(point_program(""), "points", points_, gpu::Texel::Uvec4, point_texels);
            run(measure_program(), "lengths", lengths_, gpu::Texel::Uvec2, 1);
        }
        run(point_program(point_flags()), "points", points_, gpu::Texel::Uvec4, point_texels);
        if (!is_band()) {
            run(segment_program(), "segments", segments_, gpu::Texel::Uvec4, segment_texels);
        }
    }

    void bind_geometry(gpu::Pass& pass) const override {
        pass.reads("points", points_).reads("lengths", lengths_).reads("segments", segments_);
    }

    gpu::Buffer points_;
    gpu::Buffer lengths_;
    gpu::Buffer segments_;
};

} // namespace

std::unique_ptr<Renderer> make_strips_renderer(const RendererSetup& setup) {
    return std::make_unique<StripRenderer>(setup);
}

} // namespace mote
