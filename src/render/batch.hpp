#pragma once

#include "render/canvas.hpp"
#include "render/sprite_texture.hpp"
#include "render/view.hpp"
#include "sim/simulation.hpp"

#include <map>
#include <memory>

namespace mote {

class Forest;

/// What is being drawn, from where and onto what.
struct Shot {
    const Simulation& simulation;
    const View& view;
    const Canvas& canvas;

    /// Supplies shaders/lib/draw/view.glsl.
    gl::Pass& bind(gl::Pass& pass) const;
};

/// One renderer of one emitter.
class Batch {
public:
    Batch(gl::Device& device, std::size_t emitter, CompiledRenderer renderer)
        : mesh_vertices(renderer.vertices), device_(&device), emitter_(emitter),
          renderer_(std::move(renderer)) {}

    std::shared_ptr<const SpriteTexture> texture;
    std::shared_ptr<const SpriteTexture> dissolve_texture;
    std::uint32_t mesh_vertices = 0;
    std::shared_ptr<Forest> forest;      ///< If it draws trees.
    std::optional<glm::vec3> single_hue; ///< If its particles differ only in brightness.
    std::string lighting_flags; ///< For shaders/lib/draw/lighting.glsl, each after a space.

    [[nodiscard]] const Module& module() const { return renderer_.module; }
    [[nodiscard]] const std::optional<TableUse>& pieces() const { return renderer_.pieces; }
    [[nodiscard]] Drawing drawing() const { return module().type->drawing; }
    /// A value that cannot vary.
    [[nodiscard]] int setting(std::string_view name) const;
    /// Whether it is a surface with this blend.
    [[nodiscard]] bool blends(std::string_view blend) const;
    [[nodiscard]] bool casts_shadow() const;
    /// Whether it is an additive billboard with nothing that splatting cannot show.
    [[nodiscard]] bool is_plain() const;

    [[nodiscard]] std::size_t emitter_index() const { return emitter_; }
    [[nodiscard]] const RunningEmitter& emitter(const Shot& shot) const {
        return shot.simulation.emitters()[emitter_];
    }

    /// Compiled the first time that it is asked for.
    [[nodiscard]] const gl::Program& program(std::initializer_list<std::string_view> passes,
                                             std::string_view flags = "") const;
    /// Supplies its particles, its textures and the view.
    gl::Pass& bind(gl::Pass& pass, const Shot& shot) const {
        return bind(pass, shot, emitter(shot).pool().live_list());
    }
    /// With only some of its pages.
    gl::Pass& bind(gl::Pass& pass, const Shot& shot, const gl::Buffer& pages) const;
    /// Those that put matter into a grid.
    [[nodiscard]] const gl::Buffer& casting_pages(const Shot& shot) const;

private:
    gl::Device* device_;
    std::size_t emitter_;
    CompiledRenderer renderer_;
    mutable std::map<std::pair<std::string_view, std::string>, gl::SharedProgram> programs_;
};

} // namespace mote
