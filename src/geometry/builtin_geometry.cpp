#include "geometry/builtin_geometry.hpp"

#include "core/builtins.hpp"
#include "geometry/creatures.hpp"
#include "geometry/sheets.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

using namespace sheets;

glm::vec3 on_ball(float u, float v) {
    return around(u, std::sin(turn * v / 2), std::cos(turn * v / 2));
}

Model sphere() {
    Model model;
    add_sheet(model, {64, 32}, on_ball);
    return model;
}

/// A flat band, with u round it and v outward.
Model ring() {
    Model model;
    add_sheet(model, {64, 1}, [](float u, float v) { return around(u, 0.6F + 0.4F * v, 0); });
    return model;
}

/// It faces +Y.
Model disc() {
    Model model;
    add_sheet(model, {12, 1}, [](float u, float v) { return around(u, v, 0); });
    for (Vertex& vertex : model) {
        vertex.uv = 0.5F + 0.5F * glm::vec2{vertex.position.x, vertex.position.z};
    }
    return model;
}

/// A sphere of few triangles, for crowds of them.
Model ball() {
    Model model;
    add_sheet(model, {12, 7}, on_ball);
    return model;
}

Model cube() {
    Model model;
    for (int face = 0; face < 6; ++face) {
        add_sheet(model, {1, 1}, [&](float u, float v) {
            const float side = face < 3 ? 1 : -1;
            glm::vec3 place;
            place[face % 3] = side;
            place[(face + 1) % 3] = side * (2 * u - 1);
            place[(face + 2) % 3] = 2 * v - 1;
            return place;
        });
    }
    return model;
}

/// Open, with its point along +Y.
Model cone() {
    Model model;
    add_sheet(model, {32, 4}, [](float u, float v) { return around(u, v, 1 - 2 * v); });
    return model;
}

Model shard() {
    Model model;
    add_sheet(
        model, {5, 3},
        [](float u, float v) {
            const glm::vec3 at = on_ball(u, v);
            return glm::vec3{0.55F * at.x + 0.2F * at.y * at.z,
                             at.y + 0.35F * at.x * at.z + 0.2F * at.x,
                             0.35F * at.z + 0.15F * at.y * at.y};
        },
        Shading::Faceted);
    return model;
}

/// A tube along a trefoil, about 2 m across.
Model knot() {
    const auto centre = [](float u) {
        const float a = turn * u;
        return 0.3F * glm::vec3{std::sin(a) + 2 * std::sin(2 * a),
                                std::cos(a) - 2 * std::cos(2 * a), -std::sin(3 * a)};
    };
    Model mesh;
    add_sheet(mesh, {12, 120}, [&](float v, float u) {
        const glm::vec3 ahead = glm::normalize(centre(u + 1e-3F) - centre(u - 1e-3F));
        const glm::vec3 side = glm::normalize(glm::cross(ahead, {0, 0, 1}));
        return centre(u) +
               0.15F * (side * std::cos(turn * v) + glm::cross(ahead, side) * std::sin(turn * v));
    });
    return mesh;
}

/// A ball, cut down by planes into facets.
void add_boulder(Model& mesh, const glm::vec3& centre, const glm::vec3& radii) {
    const float seed = glm::dot(centre, {12.9F, 7.3F, 3.7F});
    std::array<glm::vec4, 16> cuts{}; // Each one's normal and distance.
    for (float number = 0; glm::vec4 & cut : cuts) {
        const float k = seed + number++;
        cut = {glm::normalize(
                   glm::vec3{std::sin(k * 2.4F), std::sin(k * 3.9F + 1), std::cos(k * 5.3F)}),
               0.82F + 0.1F * std::sin(k * 7.1F)};
    }
    add_sheet(
        mesh, {20, 12},
        [&](float u, float v) {
            const glm::vec3 outward = on_ball(u, v);
            float reach = 1.1F;
            for (const glm::vec4& cut : cuts) {
                reach = std::min(reach, cut.w / std::max(glm::dot(outward, glm::vec3{cut}), 1e-3F));
            }
            return centre + radii * outward * reach;
        },
        Shading::Faceted);
}

Model boulder() {
    Model model;
    add_boulder(model, glm::vec3{0}, glm::vec3{1});
    return model;
}

/// A stepped cliff of boulders, 6 m high, that falls toward +Z.
Model rocks() {
    constexpr auto boulders = std::to_array<std::array<glm::vec3, 2>>({
        {{{0, 4.3, -2.6}, {2.2, 1.7, 1.7}}},
        {{{-2.3, 4.7, -2.2}, {1.3, 1.9, 1.4}}},
        {{{2.4, 4.5, -2.3}, {1.3, 2, 1.4}}},
        {{{0, 1.5, -2}, {3.8, 2.2, 1.7}}},
        {{{-0.8, 2.7, -0.5}, {1.2, 1, 1.1}}},
        {{{1.2, 1.9, -0.2}, {1.2, 1.1, 1.2}}},
        {{{-2.7, 1.6, -0.8}, {1.4, 2, 1.4}}},
        {{{3, 1.3, -0.9}, {1.3, 1.8, 1.4}}},
        {{{-0.9, 0.6, 0.7}, {1.4, 1.1, 1.2}}},
        {{{0.9, 0.2, 1.6}, {0.9, 0.7, 0.8}}},
        {{{-2.6, 0.1, 1.6}, {0.8, 0.6, 0.7}}},
        {{{2.7, 0.1, 1.2}, {0.7, 0.6, 0.8}}},
    });
    Model mesh;
    for (const auto& [centre, radii] : boulders) {
        add_boulder(mesh, centre, radii);
    }
    return mesh;
}

/// Two linked smoke rings in a 4 m cube, by the law of Biot and Savart, so it has no divergence.
VectorField vortices() {
    constexpr int side = 48;
    constexpr int pieces = 32;
    constexpr float radius = 0.9F;
    constexpr float core = 0.3F;
    const auto on_ring = [](int ring, int piece) {
        const float a = turn * static_cast<float>(piece) / pieces;
        const glm::vec2 round = radius * glm::vec2{std::cos(a), std::sin(a)};
        return ring == 0 ? glm::vec3{round.x - radius / 2, round.y, 0}
                         : glm::vec3{round.x + radius / 2, 0, round.y};
    };
    VectorField field{glm::ivec3{side},
                      {glm::vec3{-2}, glm::vec3{2}},
                      std::vector<glm::vec3>(std::size_t{side} * side * side, glm::vec3{0})};
    for (int ring = 0; ring < 2; ++ring) {
        for (int piece = 0; piece < pieces; ++piece) {
            const glm::vec3 from = on_ring(ring, piece);
            const glm::vec3 along = on_ring(ring, piece + 1) - from;
            for (int cell = 0; glm::vec3 & vector : field.vectors) {
                const glm::vec3 index{glm::ivec3{cell, cell / side, cell / (side * side)} % side};
                const glm::vec3 away = field.box.least +
                                       (index + 0.5F) / float{side} * field.box.size() - from -
                                       along / 2.0F;
                const float reach = std::sqrt(glm::dot(away, away) + core * core);
                vector += glm::cross(along, away) * (0.25F / (reach * reach * reach));
                ++cell;
            }
        }
    }
    return field;
}

constexpr Builtins<Model, 13> meshes{"mesh",
                                     {{{"ball", ball},
                                       {"bird", creatures::bird},
                                       {"boulder", boulder},
                                       {"cone", cone},
                                       {"cube", cube},
                                       {"deer", creatures::deer},
                                       {"disc", disc},
                                       {"fish", creatures::fish},
                                       {"knot", knot},
                                       {"ring", ring},
                                       {"rocks", rocks},
                                       {"shard", shard},
                                       {"sphere", sphere}}}};
constexpr Builtins<VectorField, 1> fields{"field", {{{"vortices", vortices}}}};

} // namespace

std::vector<std::string> builtin_mesh_names() {
    return meshes.names();
}

std::vector<std::string> builtin_field_names() {
    return fields.names();
}

Result<Model> make_builtin_model(const std::string& name) {
    return meshes.make(name);
}

Result<VectorField> make_builtin_field(const std::string& name) {
    return fields.make(name);
}

} // namespace mote
