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

void append(Table& table, const Triangle& triangle, float weight = 0) {
    for (const glm::vec3& corner : triangle) {
        table.emplace_back(corner, weight);
    }
}

/// Halves the triangles along the axis over which their centres are most spread.
void append_subtree(Table& table, std::span<Triangle> triangles) {
    constexpr std::size_t most_in_a_leaf = 2;
    const bool leaf = triangles.size() <= most_in_a_leaf;
    const std::size_t node = table.size();
    const Box box = bounds_of(triangles);
    table.emplace_back(box.least, 0);
    table.emplace_back(box.most, leaf ? triangles.size() : 0);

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

/// Where an upright line passes through a triangle, and which way that faces.
struct Crossing {
    float height;
    int turn;
};

constexpr int columns_a_side = 256;
using Columns = std::vector<std::vector<Crossing>>;

/// `corners` are in columns along x and z.
void add_crossings(const std::array<glm::dvec3, 3>& corners, Columns& columns) {
    // A little off the middle, so that a line does not run exactly along a regular mesh's edges.
    const glm::dvec3 within{0.50137, 0, 0.49761};
    const auto& [a, b, c] = corners;
    const glm::ivec3 first{glm::max(glm::ceil(glm::min(a, glm::min(b, c)) - within), 0.0)};
    const glm::ivec3 last{
        glm::min(glm::floor(glm::max(a, glm::max(b, c)) - within), columns_a_side - 1.0)};
    for (int z = first.z; z <= last.z; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::dvec3 at = glm::dvec3{x, 0, z} + within;
            const glm::dvec3 weights{glm::cross(b - at, c - at).y, glm::cross(c - at, a - at).y,
                                     glm::cross(a - at, b - at).y};
            const double sum = weights.x + weights.y + weights.z;
            if (weights.x * sum > 0 && weights.y * sum > 0 && weights.z * sum > 0) {
                const int column = z * columns_a_side + x;
                columns[static_cast<std::size_t>(column)].push_back(
                    {static_cast<float>(glm::dot(weights, {a.y, b.y, c.y}) / sum),
                     sum > 0 ? 1 : -1});
            }
        }
    }
}

/// The spans of a column that are inside. One that leaves through a hole has none.
std::vector<glm::vec2> inner_spans(std::vector<Crossing> crossings) {
    std::ranges::sort(crossings, {}, &Crossing::height);
    std::vector<glm::vec2> spans;
    int winding = 0;
    for (const Crossing& crossing : crossings) {
        if (winding == 0) {
            spans.emplace_back(crossing.height);
        }
        winding += crossing.turn;
        spans.back().y = crossing.height;
    }
    return winding == 0 ? spans : std::vector<glm::vec2>{};
}

} // namespace

Table surface(const Mesh& mesh) {
    const Box box = bounds_of(mesh);
    const double reach = glm::length(glm::dvec3{box.size()});
    Table table = header({}, box);
    for (const Triangle& one : mesh) {
        const glm::dvec3 area =
            glm::cross(glm::dvec3{one[1] - one[0]}, glm::dvec3{one[2] - one[0]});
        append(table, one, static_cast<float>(glm::length(area) / (reach * reach)));
    }
    accumulate(table, 3);
    return table;
}

Result<Table> solid(const Mesh& mesh) {
    const Box box = bounds_of(mesh);
    const glm::vec3 cell = glm::max(
        glm::vec3{box.size().x / columns_a_side, 1, box.size().z / columns_a_side}, 1e-30F);
    Columns columns(std::size_t{columns_a_side} * columns_a_side);
    for (const Triangle& one : mesh) {
        add_crossings(
            {(one[0] - box.least) / cell, (one[1] - box.least) / cell, (one[2] - box.least) / cell},
            columns);
    }

    Table table = header({}, box);
    for (int column = 0; const std::vector<Crossing>& crossings : columns) {
        const std::div_t place = std::div(column++, columns_a_side);
        for (const glm::vec2& span : inner_spans(crossings)) {
            table.emplace_back(box.least + glm::vec3{place.rem, span.x, place.quot} * cell,
                               span.y - span.x);
            table.emplace_back(cell.x, span.y - span.x, cell.z, 0);
        }
    }
    if (!accumulate(table, 2)) {
        return fail(
            {.cause = "the mesh encloses no volume", .remedy = "Close it, or use mesh_surface"});
    }
    return table;
}

Table model(const Model& model) {
    Table table = header({model.size(), 0, 0}, bounds_of(triangles_of(model)));
    for (const Vertex& vertex : model) {
        table.emplace_back(vertex.position, vertex.uv.x);
        table.emplace_back(vertex.normal, vertex.uv.y);
    }
    return table;
}

Table tree(Mesh mesh) {
    Table table = header({}, bounds_of(mesh));
    append_subtree(table, mesh);
    table.front().x = static_cast<float>(table.size());
    return table;
}

} // namespace mote::tables
