#include "effect/model/asset_references.hpp"
#include "geometry/tables.hpp"
#include "render/surface/surface_renderer.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace mote {
namespace {

/// Triangles whose vertices come from the module's own code. The subclasses differ only in the
/// vertex count.
class TriangleRenderer : public SurfaceRenderer {
public:
    using SurfaceRenderer::SurfaceRenderer;

protected:
    std::uint32_t vertex_count_ = 0; ///< Per particle.
    GeometryTexturing texturing_;
    std::string flags_ = "MESH";

private:
    [[nodiscard]] Geometry geometry() const override {
        return {.stages = {"meshes/mesh.vert"},
                .flags = flags_,
                .primitive = gpu::Primitive::Triangles,
                .vertices_per_particle = vertex_count_,
                .is_mesh = true};
    }
    void bind_geometry(gpu::Pass& pass) const override { pass.set("mesh_vertices", vertex_count_); }
    [[nodiscard]] GeometryTexturing texturing() const override { return texturing_; }
};

/// A copy of one mesh on each particle.
class MeshRenderer final : public TriangleRenderer {
public:
    using TriangleRenderer::TriangleRenderer;

    [[nodiscard]] Result<> load(AssetProvider& assets) override {
        return assets.table(requested_asset(module(), keys::mesh::mesh), AssetUse::Vertices)
            .and_then([&](const auto& table) {
                measure(*table);
                return SurfaceRenderer::load(assets);
            });
    }

private:
    /// shaders/modules/renderer/mesh.glsl describes the table.
    void measure(const AssetTable& table) {
        const glm::uvec3 counts{table.front()};
        vertex_count_ = counts.x;
        if (module().get(keys::mesh::file_material) && tables::model_uses_texture(table)) {
            texturing_.mesh_texture =
                module().get(keys::mesh::mesh) + std::string{base_color_suffix};
        }
        const std::size_t end = table.size() - counts.y - counts.z;
        for (std::size_t at = end - std::size_t{2} * vertex_count_; at < end; at += 2) {
            const glm::vec2 uv{table[at].w, table[at + 1].w};
            texturing_.out_of_range =
                texturing_.out_of_range || glm::greaterThan(glm::abs(uv - 0.5F), glm::vec2{0.501F});
        }
    }
};

/// The effect's character on each particle.
class CharacterRenderer final : public TriangleRenderer {
public:
    explicit CharacterRenderer(const RendererSetup& setup)
        : TriangleRenderer(setup), mesh_(setup.compiled.character_mesh) {
        texturing_.out_of_range = glm::bvec2{true};
        flags_ += " CHARACTER";
    }

    [[nodiscard]] Result<> load(AssetProvider& assets) override {
        return assets.character(mesh_).and_then([&](const auto& character) {
            vertex_count_ = 3 * static_cast<std::uint32_t>(character->triangles.size());
            if (module().get(keys::character::use_colors) && !character->texture.empty()) {
                texturing_.mesh_texture = mesh_ + std::string{character_suffix};
            }
            return SurfaceRenderer::load(assets);
        });
    }

private:
    std::string mesh_;
};

/// The pieces of a fractured mesh, one on each particle.
class PiecesRenderer final : public TriangleRenderer {
public:
    explicit PiecesRenderer(const RendererSetup& setup)
        : TriangleRenderer(setup), shape_(setup.emitter.shape) {
        vertex_count_ = 3;
        texturing_.out_of_range = glm::bvec2{true};
    }

    [[nodiscard]] Result<> load(AssetProvider& assets) override {
        const auto settings = fracture_settings_of(shape_);
        return SurfaceRenderer::load(assets).and_then([&] {
            return !settings
                       ? Result<>{}
                       : assets.pieces(requested_asset(shape_, keys::fracture::mesh), *settings)
                             .map([&](const auto& table) {
                                 vertex_count_ = static_cast<std::uint32_t>(table->front().y);
                             });
        });
    }

private:
    Module shape_;
};

/// The surface of a spring mesh. Each point draws the triangles beside it.
class FabricRenderer final : public TriangleRenderer {
public:
    explicit FabricRenderer(const RendererSetup& setup) : TriangleRenderer(setup) {
        const std::vector<Parameter>& shape_keys = setup.emitter.shape.type->parameters;
        vertex_count_ = 3 * setup.emitter.spring_mesh.value_or(SpringMesh{.faces = 1}).faces;
        // Only a mesh file's UVs can be out of range.
        texturing_.out_of_range =
            glm::bvec2{std::ranges::count(shape_keys, AssetUse::SpringMesh, &Parameter::use) > 0};
    }
};

/// A height map, as a grid of two triangles a cell.
class TerrainRenderer final : public TriangleRenderer {
public:
    explicit TerrainRenderer(const RendererSetup& setup) : TriangleRenderer(setup) {
        const auto cells = static_cast<std::uint32_t>(module().number(keys::terrain::cells));
        vertex_count_ = 6 * cells * cells;
    }
};

/// A grid that the module bends into shape.
class ProceduralRenderer final : public TriangleRenderer {
public:
    explicit ProceduralRenderer(const RendererSetup& setup) : TriangleRenderer(setup) {
        namespace own = keys::procedural_mesh;
        vertex_count_ = 6 * static_cast<std::uint32_t>(module().number(own::segments) *
                                                       module().number(own::rings));
        flags_ += module().get(own::shape) == own::Shape::Quad ? "" : " FADES_ACROSS_V";
    }
};

/// A band that faces the camera, and one more for each fork.
class BeamRenderer final : public TriangleRenderer {
public:
    explicit BeamRenderer(const RendererSetup& setup) : TriangleRenderer(setup) {
        vertex_count_ = 6 * static_cast<std::uint32_t>(module().number(keys::beam::segments) *
                                                       (module().number(keys::beam::forks) + 1));
        texturing_.tiled.x = module().sets(keys::beam::tile_length);
        flags_ += " FADES_ACROSS_V";
    }
};

} // namespace

std::unique_ptr<Renderer> make_procedural_renderer(const RendererSetup& setup) {
    return std::make_unique<ProceduralRenderer>(setup);
}

std::unique_ptr<Renderer> make_beams_renderer(const RendererSetup& setup) {
    return std::make_unique<BeamRenderer>(setup);
}

std::unique_ptr<Renderer> make_meshes_renderer(const RendererSetup& setup) {
    return std::make_unique<MeshRenderer>(setup);
}

std::unique_ptr<Renderer> make_character_renderer(const RendererSetup& setup) {
    return std::make_unique<CharacterRenderer>(setup);
}

std::unique_ptr<Renderer> make_pieces_renderer(const RendererSetup& setup) {
    return std::make_unique<PiecesRenderer>(setup);
}

std::unique_ptr<Renderer> make_fabric_renderer(const RendererSetup& setup) {
    return std::make_unique<FabricRenderer>(setup);
}

std::unique_ptr<Renderer> make_terrain_renderer(const RendererSetup& setup) {
    return std::make_unique<TerrainRenderer>(setup);
}

} // namespace mote
