#include "generate_assets/creatures.hpp"
#include "generate_assets/generators.hpp"
#include "generate_assets/parametric_surface.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

using namespace parametric;

glm::vec3 on_ball(float u, float v) {
    return around(u, std::sin(two_pi * v / 2), std::cos(two_pi * v / 2));
}

Model sphere() {
    Model model;
    add_surface(model, {64, 32}, on_ball);
    return model;
}

/// A flat band, with u around it and v outward.
Model ring() {
    Model model;
    add_surface(model, {64, 1}, [](float u, float v) { return around(u, 0.6F + 0.4F * v, 0); });
    return model;
}

/// The disc faces +Y.
Model disc() {
    Model model;
    add_surface(model, {12, 1}, [](float u, float v) { return around(u, v, 0); });
    for (Vertex& vertex : model) {
        vertex.uv = 0.5F + 0.5F * glm::vec2{vertex.position.x, vertex.position.z};
    }
    return model;
}

/// A low-polygon sphere, for drawing in large numbers.
Model ball() {
    Model model;
    add_surface(model, {12, 7}, on_ball);
    return model;
}

Model cube() {
    Model model;
    for (int face = 0; face < 6; ++face) {
        add_surface(model, {1, 1}, [&](float u, float v) {
            const float side = face < 3 ? 1 : -1;
            glm::vec3 position;
            position[face % 3] = side;
            position[(face + 1) % 3] = side * (2 * u - 1);
            position[(face + 2) % 3] = 2 * v - 1;
            return position;
        });
    }
    return model;
}

/// An open cone, with its apex along +Y.
Model cone() {
    Model model;
    add_surface(model, {32, 4}, [](float u, float v) { return around(u, v, 1 - 2 * v); });
    return model;
}

Model shard() {
    Model model;
    add_surface(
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
        const float a = two_pi * u;
        return 0.3F * glm::vec3{std::sin(a) + 2 * std::sin(2 * a),
                                std::cos(a) - 2 * std::cos(2 * a), -std::sin(3 * a)};
    };
    Model mesh;
    add_surface(mesh, {12, 120}, [&](float v, float u) {
        const glm::vec3 ahead = glm::normalize(centre(u + 1e-3F) - centre(u - 1e-3F));
        const glm::vec3 side = glm::normalize(glm::cross(ahead, {0, 0, 1}));
        return centre(u) + 0.15F * (side * std::cos(two_pi * v) +
                                    glm::cross(ahead, side) * std::sin(two_pi * v));
    });
    return mesh;
}

/// Adds a sphere that planes have cut into facets.
void add_boulder(Model& mesh, const glm::vec3& centre, const glm::vec3& radii) {
    const float seed = glm::dot(centre, {12.9F, 7.3F, 3.7F});
    std::array<glm::vec4, 16> cuts{}; // Each plane's normal and distance.
    for (float number = 0; glm::vec4 & cut : cuts) {
        const float k = seed + number++;
        cut = {glm::normalize(
                   glm::vec3{std::sin(k * 2.4F), std::sin(k * 3.9F + 1), std::cos(k * 5.3F)}),
               0.82F + 0.1F * std::sin(k * 7.1F)};
    }
    add_surface(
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

} // namespace

ByName<Model> generate_meshes() {
    return {{"ball", ball()},       {"bird", creatures::bird()},
            {"boulder", boulder()}, {"cone", cone()},
            {"cube", cube()},       {"deer", creatures::deer()},
            {"disc", disc()},       {"fish", creatures::fish()},
            {"knot", knot()},       {"ring", ring()},
            {"rocks", rocks()},     {"shard", shard()},
            {"sphere", sphere()}};
}

} // namespace mote
