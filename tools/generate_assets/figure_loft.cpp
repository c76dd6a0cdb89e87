#include "generate_assets/figure_loft.hpp"

#include <map>
#include <tuple>

namespace mote::figure {
namespace {

/// A list of vertices for each ring. The last repeats the first, across the seam in the UVs.
using LoftGrid = std::vector<std::vector<SkinnedVertex>>;

glm::vec3 color_of(Paint paint) {
    switch (paint) {
    case Paint::Shell: return {0.36, 0.375, 0.4};
    case Paint::Dark: return {0.07, 0.075, 0.088};
    case Paint::Visor: return {0.012, 0.016, 0.024};
    case Paint::Accent: return {0.03, 0.42, 0.55};
    case Paint::Steel: return {0.62, 0.65, 0.7};
    }
    return {};
}

/// `around` is in turns from the back, so that the seam is there.
glm::vec3 point_on(const Ring& ring, float around, float roundness) {
    const float angle = glm::two_pi<float>() * around;
    const glm::vec2 circle{-std::sin(angle), -std::cos(angle)};
    const glm::vec2 powers = glm::pow(glm::abs(circle), glm::vec2{2 / roundness});
    const glm::vec2 unit = circle / std::pow(powers.x + powers.y, roundness / 2);
    return {ring.half_width * unit.x,
            ring.along + ring.arch * unit.x * unit.x + ring.slope * unit.y,
            ring.forward + ring.half_depth * unit.y};
}

/// Weights a point of the straight chain, and bends it into the rest pose with those weights.
SkinnedVertex bind_to_chain(const Character& character, Side side, const Loft& loft,
                            glm::vec3 point) {
    SkinnedVertex vertex{};
    const float blend = loft.blend * millimetre;
    float remaining = 1;
    for (int slot = 0; const std::string_view name : loft.bones) {
        const std::uint32_t bone = bone_index(character, side.bone(name));
        const bool is_last = name == loft.bones.back();
        // In a chain, each bone's child is the next in the list.
        const float length = is_last ? 0 : character.bones[bone + 1].rest.position.y;
        const float passed_on = is_last ? 0 : glm::smoothstep(-blend, blend, point.y - length);
        const float weight = remaining * (1 - passed_on);
        vertex.position += weight * (rest_placement(character, bone) * point);
        vertex.joints[slot] = static_cast<std::uint16_t>(bone);
        vertex.weights[slot++] = weight;
        remaining -= weight;
        point.y -= length;
    }
    return vertex;
}

LoftGrid grid_of(const Character& character, Side side, const Loft& loft) {
    LoftGrid grid;
    for (const Ring& ring : loft.rings) {
        std::vector<SkinnedVertex>& row = grid.emplace_back();
        for (std::uint32_t column = 0; column < loft.sides; ++column) {
            // Going round a mirrored ring the other way keeps its triangles anticlockwise.
            const float around =
                side.sign * static_cast<float>(column) / static_cast<float>(loft.sides);
            const glm::vec3 point = loft.deform(point_on(ring, around, loft.roundness));
            row.push_back(bind_to_chain(character, side, loft, side.mirror(point) * millimetre));
        }
        row.push_back(row.front());
    }
    return grid;
}

/// U is the distance around a ring from its front, and V the distance along the surface.
void unwrap(LoftGrid& grid, const glm::vec2& origin) {
    for (std::size_t ring = 0; ring < grid.size(); ++ring) {
        std::vector<SkinnedVertex>& row = grid[ring];
        for (std::size_t column = 1; column < row.size(); ++column) {
            row[column].uv.x = row[column - 1].uv.x +
                               glm::distance(row[column - 1].position, row[column].position);
        }
        const float front = row.back().uv.x / 2;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const SkinnedVertex& before = grid[ring == 0 ? 0 : ring - 1][column];
            const float step = glm::distance(before.position, row[column].position);
            row[column].uv = {origin.x + row[column].uv.x - front,
                              ring == 0 ? origin.y : before.uv.y - step};
        }
    }
}

bool is_pole(const Ring& ring) {
    return ring.half_width == 0;
}

/// Returns the mean normal of the faces that meet at a ring, from column `first` up to `last`.
glm::vec3 mean_normal(const LoftGrid& grid, std::size_t ring, std::size_t first, std::size_t last) {
    const std::size_t sides = grid[ring].size() - 1;
    glm::vec3 sum{0};
    for (std::size_t band = ring == 0 ? 0 : ring - 1; band <= ring && band + 1 < grid.size();
         ++band) {
        for (std::size_t column = first; column < last; ++column) {
            const auto at = [&](std::size_t up, std::size_t across) {
                return grid[band + up][(column + across) % sides].position;
            };
            sum += glm::normalize(glm::cross(at(1, 1) - at(0, 0), at(1, 0) - at(0, 1)));
        }
    }
    return glm::normalize(sum);
}

/// Returns the normal at a corner of the face that starts at the column `face`.
glm::vec3 corner_normal(const Loft& loft, const LoftGrid& grid, std::size_t ring,
                        std::size_t column, std::size_t face) {
    if (loft.faceted) {
        return mean_normal(grid, ring, face, face + 1);
    }
    return is_pole(loft.rings[ring])
               ? mean_normal(grid, ring, 0, loft.sides)
               : mean_normal(grid, ring, column + loft.sides - 1, column + loft.sides + 1);
}

/// Splits a quad along one of its diagonals. At a pole, two of its corners are one vertex.
void add_loft_quad(Character& character, const std::array<std::size_t, 4>& quad, bool rises) {
    if (quad[0] != quad[1]) {
        character.triangles.emplace_back(quad[0], quad[1], quad[rises ? 2 : 3]);
    }
    if (quad[2] != quad[3]) {
        character.triangles.emplace_back(quad[rises ? 0 : 1], quad[2], quad[3]);
    }
}

} // namespace

void add_loft(Character& character, Side side, const Loft& loft) {
    LoftGrid grid = grid_of(character, side, loft);
    // Each loft starts elsewhere in the texture, so that the two sides do not match.
    unwrap(grid,
           glm::fract(static_cast<float>(character.vertices.size()) * glm::vec2{0.755, 0.57}));

    // Faces share a vertex unless their paint, normals or UVs differ.
    std::map<std::tuple<std::size_t, std::size_t, std::size_t, Paint, bool>, std::size_t> indices;
    const auto corner = [&](std::size_t ring, std::size_t column, std::size_t face, Paint paint) {
        column = is_pole(loft.rings[ring]) ? loft.sides / 2 : column;
        const bool on_back =
            loft.side_seams && (face + loft.sides / 4) % loft.sides < loft.sides / 2;
        const auto [entry, is_new] = indices.try_emplace(
            {ring, column, loft.faceted ? face : 0, paint, on_back}, character.vertices.size());
        if (is_new) {
            SkinnedVertex& vertex = character.vertices.emplace_back(grid[ring][column]);
            vertex.normal = corner_normal(loft, grid, ring, column, face);
            if (on_back) {
                vertex.uv.x -= grid[ring][face < loft.sides / 2 ? 0 : loft.sides].uv.x;
            }
            vertex.color = {color_of(paint), -1};
        }
        return entry->second;
    };
    for (std::size_t ring = 0; ring + 1 < grid.size(); ++ring) {
        const Paint paint = loft.rings[ring].paint;
        for (std::size_t face = 0; face < loft.sides; ++face) {
            const std::array quad{
                corner(ring, face, face, paint), corner(ring, face + 1, face, paint),
                corner(ring + 1, face + 1, face, paint), corner(ring + 1, face, face, paint)};
            // The diagonals of one half mirror those of the other.
            add_loft_quad(character, quad, face < loft.sides / 2);
        }
    }
}

} // namespace mote::figure
