#pragma once

#include "core/asset_provider.hpp"
#include "geometry/mesh.hpp"

#include <filesystem>
#include <optional>
#include <span>

struct aiMaterial;
struct aiMesh;
struct aiScene;

namespace mote {

/// Gathers a scene's vertex colours, base colours and first base colour texture, triangle by
/// triangle.
class ColorCollector {
public:
    ColorCollector(const aiScene& scene, const std::filesystem::path& file, Omissions& omitted);

    void add_triangle(const aiMesh& part, std::span<const unsigned, 3> corners);
    /// Returns the base colour times the vertex colour. Alpha is negated unless it uses the
    /// texture.
    [[nodiscard]] glm::vec4 color_of(const aiMesh& part, unsigned vertex) const;
    [[nodiscard]] MeshColors take() { return std::move(colors_); }

private:
    [[nodiscard]] glm::vec4 vertex_color(const aiMesh& part, unsigned vertex) const;
    /// Returns whether the material uses the one texture that is kept.
    bool uses_texture(const aiMaterial& material, Omissions& omitted);

    const aiScene& scene_;
    std::filesystem::path folder_;
    bool is_gltf_; ///< Of the formats, only glTF has linear vertex colours, and URIs for paths.
    bool has_vertex_colors_ = false;
    /// Assimp gives an alpha of 0 to vertex colours that have none.
    std::set<const aiMesh*> without_alpha_;
    std::optional<std::string> texture_name_;
    std::vector<glm::vec4> base_colors_; ///< By material.
    MeshColors colors_;
};

} // namespace mote
