#include "geometry/tables.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <span>

namespace mote::tables {
namespace {

Box bounds_of(std::span<const Triangle> triangles) {
    Box box;
    for (const Triangle& triangle : triangles) {
        box.include(box_of(triangle));
    }
    return box;
}

void append(AssetTable& table, const Triangle& triangle, float weight = 0) {
    for (const glm::vec3& corner : triangle) {
        table.emplace_back(corner, weight);
    }
}

/// Splits the triangles in half along the axis on which their centres are most spread out.
void append_subtree(AssetTable& table, std::span<Triangle> triangles) {
    constexpr std::size_t max_leaf_triangles = 2;
    const bool leaf = triangles.size() <= max_leaf_triangles;
    const std::size_t node = table.size();
    const Box box = bounds_of(triangles);
    table.emplace_back(box.min, 0);
    table.emplace_back(box.max, leaf ? triangles.size() : 0);

    if (leaf) {
        for (const Triangle& triangle : triangles) {
            append(table, triangle);
        }
    } else {
        const auto centre = [](const Triangle& one) { return one[0] + one[1] + one[2]; };
        Box centres;
        for (const Triangle& triangle : triangles) {
            centres.include(centre(triangle));
        }
        const glm::vec3 spread = centres.size();
        const int axis = spread.x >= std::max(spread.y, spread.z) ? 0
                         : spread.y >= spread.z                   ? 1
                                                                  : 2;
        const std::size_t half = triangles.size() / 2;
        std::ranges::nth_element(triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half),
                                 {}, [&](const Triangle& one) { return centre(one)[axis]; });
        append_subtree(table, triangles.first(half));
        append_subtree(table, triangles.subspan(half));
    }
    table[node].w = static_cast<float>(table.size());
}

/// Where a vertical line crosses a triangle, and whether the triangle faces up or down.
struct Crossing {
    float height;
    int winding;
};

constexpr int columns_per_side = 256;
using Columns = std::vector<std::vector<Crossing>>;

/// The x and z of `corners` are in units of columns.
void add_crossings(const std::array<glm::dvec3, 3>& corners, Columns& columns) {
    // The lines are slightly off centre, so that none runs exactly along a regular mesh's edges.
    const glm::dvec3 offset{0.50137, 0, 0.49761};
    const auto& [a, b, c] = corners;
    const glm::ivec3 first{glm::max(glm::ceil(glm::min(a, glm::min(b, c)) - offset), 0.0)};
    const glm::ivec3 last{
        glm::min(glm::floor(glm::max(a, glm::max(b, c)) - offset), columns_per_side - 1.0)};
    for (int z = first.z; z <= last.z; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::dvec3 at = glm::dvec3{x, 0, z} + offset;
            const glm::dvec3 weights{glm::cross(b - at, c - at).y, glm::cross(c - at, a - at).y,
                                     glm::cross(a - at, b - at).y};
            const double sum = weights.x + weights.y + weights.z;
            if (weights.x * sum > 0 && weights.y * sum > 0 && weights.z * sum > 0) {
                const int column = z * columns_per_side + x;
                columns[static_cast<std::size_t>(column)].push_back(
                    {static_cast<float>(glm::dot(weights, {a.y, b.y, c.y}) / sum),
                     sum > 0 ? 1 : -1});
            }
        }
    }
}

/// Returns the spans of a column that are inside the mesh. A column through a hole has none.
std::vector<glm::vec2> inner_spans(std::vector<Crossing> crossings) {
    std::ranges::sort(crossings, {}, &Crossing::height);
    std::vector<glm::vec2> spans;
    int winding = 0;
    for (const Crossing& crossing : crossings) {
        if (winding == 0) {
            spans.emplace_back(crossing.height);
        }
        winding += crossing.winding;
        spans.back().y = crossing.height;
    }
    return winding == 0 ? spans : std::vector<glm::vec2>{};
}

} // namespace

AssetTable surface(const Mesh& mesh) {
    const Box box = bounds_of(mesh);
    const double diagonal = glm::length(glm::dvec3{box.size()});
    AssetTable table = header({}, box);
    for (const Triangle& one : mesh) {
        const glm::dvec3 area =
            glm::cross(glm::dvec3{one[1] - one[0]}, glm::dvec3{one[2] - one[0]});
        append(table, one, static_cast<float>(glm::length(area) / (diagonal * diagonal)));
    }
    accumulate(table, 3);
    return table;
}

Result<AssetTable> volume(const Mesh& mesh) {
    const Box box = bounds_of(mesh);
    const glm::vec3 cell = glm::max(
        glm::vec3{box.size().x / columns_per_side, 1, box.size().z / columns_per_side}, 1e-30F);
    Columns columns(std::size_t{columns_per_side} * columns_per_side);
    for (const Triangle& one : mesh) {
        add_crossings(
            {(one[0] - box.min) / cell, (one[1] - box.min) / cell, (one[2] - box.min) / cell},
            columns);
    }

    AssetTable table = header({}, box);
    for (int column = 0; const std::vector<Crossing>& crossings : columns) {
        const std::div_t position = std::div(column++, columns_per_side);
        for (const glm::vec2& span : inner_spans(crossings)) {
            table.emplace_back(box.min + glm::vec3{position.rem, span.x, position.quot} * cell,
                               span.y - span.x);
            table.emplace_back(cell.x, span.y - span.x, cell.z, 0);
        }
    }
    if (!accumulate(table, 2)) {
        return fail(
            {.cause = "the mesh encloses no volume", .hint = "Close it, or use mesh_surface"});
    }
    return table;
}

AssetTable model(const Model& model, const MeshColors& colors) {
    AssetTable table = header({model.size(), colors.of_vertices.size(), colors.of_triangles.size()},
                              bounds_of(triangles_of(model)));
    for (const Vertex& vertex : model) {
        table.emplace_back(vertex.position, vertex.uv.x);
        table.emplace_back(vertex.normal, vertex.uv.y);
    }
    table.insert(table.end(), colors.of_vertices.begin(), colors.of_vertices.end());
    table.insert(table.end(), colors.of_triangles.begin(), colors.of_triangles.end());
    return table;
}

bool model_uses_texture(const AssetTable& table) {
    return std::ranges::any_of(
        std::span{table}.last(static_cast<std::size_t>(table.front().z)),
        [](const glm::vec4& base_color) { return !std::signbit(base_color.a); });
}

AssetTable bvh(Mesh mesh) {
    AssetTable table = header({}, bounds_of(mesh));
    append_subtree(table, mesh);
    table.front().x = static_cast<float>(table.size());
    return table;
}

} // namespace mote::tables
