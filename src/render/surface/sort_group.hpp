#pragma once

#include "render/surface/surface_renderer.hpp"

namespace mote {

/// Draws the quads of several renderers in one order. Each member sorts its own particles, and the
/// group merges them, as shaders/passes/sort_group shows.
class SortGroup final : public Renderer {
public:
    /// `setup` is that of the first member, whose emitter places the group in its layer.
    explicit SortGroup(const RendererSetup& setup);

    [[nodiscard]] bool is_full() const { return members_.size() == limits::sort_group_members; }
    void add(SurfaceRenderer& member) { members_.push_back(&member); }

    void begin_frame(const DrawContext& /*context*/) override { built_ = false; }
    void draw(const DrawContext& context, Ranks ranks) override;
    void draw_auxiliary(AuxiliaryPass pass, const DrawContext& context, Ranks ranks) override;

    [[nodiscard]] bool is_active(const DrawContext& context) const override;
    [[nodiscard]] std::optional<BlendMode> blend_mode() const override { return BlendMode::Alpha; }
    [[nodiscard]] int layer() const override;

private:
    void compile_programs() override;
    void build(const DrawContext& context);
    /// Returns the index of a member's first quad. Past the last member, it is the number of quads.
    [[nodiscard]] std::uint32_t first_quad(const DrawContext& context, std::size_t member) const;
    gpu::Pass& bind_members(gpu::Pass& pass, const DrawContext& context) const;

    std::vector<SurfaceRenderer*> members_;
    const gpu::Program& write_commands_;
    const gpu::Program& merge_;
    gpu::SharedProgram draw_;
    SpriteTexture blank_; ///< Stands in for a texture that a member lacks.
    gpu::Buffer records_;
    gpu::Buffer order_;
    gpu::Buffer commands_;
    bool built_ = false;
};

} // namespace mote
