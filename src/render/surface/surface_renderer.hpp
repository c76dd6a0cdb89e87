#pragma once

#include "render/render_resources.hpp"
#include "render/surface/draw_list.hpp"

namespace mote {

/// The base of every renderer whose module has the `surface` keys. It loads the textures, and
/// sorts, blends, lights and shades through shaders/passes/surface/surface.frag. A subclass
/// supplies the geometry.
class SurfaceRenderer : public Renderer {
public:
    using Renderer::Renderer;

    [[nodiscard]] Result<> load(AssetProvider& assets) override;
    void share_textures_of(const Renderer& twin) override;
    void begin_frame(const DrawContext& /*context*/) override { pages_ = nullptr; }
    void draw(const DrawContext& context, Ranks ranks) override;
    void draw_auxiliary(AuxiliaryPass pass, const DrawContext& context, Ranks ranks) override;
    [[nodiscard]] bool casts_shadow() const override;

    /// Runs every pass that precedes a draw, unless this frame already has.
    void build(const DrawContext& context);
    /// Binds the particles in drawing order, and all that `build` made of them.
    gpu::Pass& bind_built(gpu::Pass& pass, const DrawContext& context) const;
    [[nodiscard]] const DrawList& draw_list() const { return *list_; }
    /// Either may be null.
    [[nodiscard]] const SpriteTexture* texture() const { return texture_.get(); }
    [[nodiscard]] const SpriteTexture* dissolve_texture() const { return dissolve_texture_.get(); }

protected:
    struct Geometry {
        ShaderPaths stages; ///< The vertex shader, and the geometry shader if there is one.
        std::string flags;  ///< A space-separated list of macros to define.
        gpu::Primitive primitive = gpu::Primitive::Points;
        std::uint32_t vertices_per_particle = 1;
        bool is_mesh = false;     ///< A blended mesh has its back faces drawn first.
        bool culls_pages = false; ///< Whether the class overrides `cull`.
        /// A compute shader that precomputes `prepass_texels` for each particle, where the vertex
        /// shader would repeat that work for each vertex.
        std::string_view prepass;
        std::uint32_t prepass_texels = 0;
    };
    [[nodiscard]] virtual Geometry geometry() const = 0;

    // The remaining virtual functions have defaults that suit most kinds.
    [[nodiscard]] virtual SortMode sort_mode() const;
    /// Returns the pages of the pool to draw.
    [[nodiscard]] virtual const gpu::Buffer& cull(const DrawContext& context) {
        return pool(context).live_list();
    }
    /// Runs a subclass's own passes once the particles are sorted. They can use `bind_sorted`.
    virtual void build_geometry(const DrawContext& /*context*/) {}
    gpu::Pass& bind_sorted(gpu::Pass& pass, const DrawContext& context) const;
    virtual void bind_geometry(gpu::Pass& /*pass*/) const {}
    /// Returns the axes along which the geometry's UVs go beyond 0 to 1.
    [[nodiscard]] virtual glm::bvec2 uvs_out_of_range() const { return glm::bvec2{false}; }

    void compile_programs() override;
    void bind_textures(gpu::Pass& pass) const override;

    void prepare_draw_list();
    [[nodiscard]] bool is_flipbook() const { return texture_ && texture_->frame_count() > 1; }

private:
    /// Returns `geometry`, with the vertices that this device needs for a geometry shader.
    [[nodiscard]] Geometry device_geometry() const;
    [[nodiscard]] glm::bvec2 wrapping_axes() const;
    const gpu::Program& surface_program(std::optional<AuxiliaryPass> pass = {}) const;
    const gpu::Program& prepass_program(bool looks_ahead) const;

    std::shared_ptr<const SpriteTexture> texture_;
    std::shared_ptr<const SpriteTexture> dissolve_texture_;
    // Each renderer has its own scratch buffers, so that all can be built before any is drawn.
    std::optional<DrawList> list_;
    gpu::Buffer prepass_output_;
    gpu::Buffer later_prepass_output_;   ///< For motion vectors.
    const gpu::Buffer* pages_ = nullptr; ///< Null until this frame is built.
};

} // namespace mote
