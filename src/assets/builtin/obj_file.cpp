#include "assets/builtin/obj_file.hpp"

// A game that links the archive may have its own tinyobjloader, so this copy's namespace is
// renamed.
#define tinyobj mote_tinyobj
#define TINYOBJLOADER_IMPLEMENTATION
// Double precision lets V be flipped without rounding.
#define TINYOBJLOADER_USE_DOUBLE
#include <tiny_obj_loader.h>
#undef tinyobj

#include <glm/geometric.hpp>

#include <algorithm>
#include <span>

namespace mote {
namespace {

using ObjAttributes = mote_tinyobj::attrib_t;
using ObjCorner = mote_tinyobj::index_t;

/// Returns `fallback` if the file has no attribute at `index`.
template <glm::length_t Size>
glm::vec<Size, double> attribute_or(const std::vector<double>& values, int index,
                                    glm::vec<Size, double> fallback) {
    if (index >= 0 && index < std::ssize(values) / Size) {
        const auto first = values.begin() + std::ptrdiff_t{index} * Size;
        for (glm::length_t i = 0; i < Size; ++i) {
            fallback[i] = first[i];
        }
    }
    return fallback;
}

/// Skips a triangle with no area, and fills in missing normals and UVs, as the mesh importer does.
/// A missing position becomes NaN.
void add_obj_triangle(const ObjAttributes& attributes, std::span<const ObjCorner> corners,
                      Model& model) {
    Triangle triangle{};
    std::ranges::transform(corners, triangle.begin(), [&](const ObjCorner& corner) {
        return glm::vec3{attribute_or(attributes.vertices, corner.vertex_index, glm::dvec3{NAN})};
    });
    const glm::vec3 area = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    if (glm::length(area) == 0) {
        return;
    }
    const glm::dvec3 face_normal{glm::normalize(area)};
    for (std::size_t i = 0; i < triangle.size(); ++i) {
        const glm::dvec3 normal =
            attribute_or(attributes.normals, corners[i].normal_index, face_normal);
        const glm::dvec2 uv =
            attribute_or(attributes.texcoords, corners[i].texcoord_index, glm::dvec2{0.5});
        model.push_back({triangle[i], glm::vec3{normal}, {uv.x, 1 - uv.y}});
    }
}

} // namespace

Result<Model> decode_obj(const std::string& text) {
    mote_tinyobj::ObjReader reader;
    Model model;
    if (reader.ParseFromString(text, "")) {
        for (const mote_tinyobj::shape_t& shape : reader.GetShapes()) {
            const std::span corners{shape.mesh.indices};
            for (std::size_t first = 0; first + 3 <= corners.size(); first += 3) {
                add_obj_triangle(reader.GetAttrib(), corners.subspan(first, 3), model);
            }
        }
    }
    if (model.empty() || !std::ranges::all_of(model, is_in_range)) {
        return fail(
            {.cause = "the mesh is damaged or has no triangles", .hint = "Export it again"});
    }
    return model;
}

} // namespace mote
