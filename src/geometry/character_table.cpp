// A character's table has these parts, which shaders/lib/character/skinning.glsl reads:
//     the header    The counts of triangles, vertices and joints, and the rest pose's bounds. The w
//     of each texel
//                   is the texture's first texel, its width and its height.
//     a triangle    The first texel of each vertex, and the cumulative share of the rest pose's
//     area. a vertex      Its bound position and first morph delta; its influences, each a joint
//     plus half its weight;
//                   its normal and U; its rest position and V; its colour.
//     a delta       The offset and the morph target; the normal's offset and the vertex's next
//     delta.
#include "geometry/skinning.hpp"
#include "geometry/tables.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace mote::tables {
namespace {

constexpr std::size_t skinned_vertex_texels = 5;

/// The largest weight comes first, so that the shader can stop at the first zero.
glm::vec4 influences_of(const SkinnedVertex& vertex) {
    glm::vec4 influences = glm::vec4{vertex.joints} + 0.5F * vertex.weights;
    std::ranges::sort(std::span{glm::value_ptr(influences), 4}, std::greater{},
                      [](float influence) { return glm::fract(influence); });
    return influences;
}

void append_morph_deltas(AssetTable& table, const Character& character, std::size_t first_vertex) {
    for (std::size_t target = 0; target < character.morph_targets.size(); ++target) {
        for (const MorphTarget::Delta& delta : character.morph_targets[target].deltas) {
            const float next =
                std::exchange(table[first_vertex + skinned_vertex_texels * delta.vertex].w,
                              static_cast<float>(table.size()));
            table.emplace_back(delta.position, target);
            table.emplace_back(delta.normal, next);
        }
    }
}

} // namespace

Result<AssetTable> character(const Character& character, const Image& texture) {
    const std::vector<glm::vec3> rest = posed_positions(character, pose_of(character));
    Box bounds;
    std::ranges::for_each(rest, [&](const glm::vec3& position) { bounds.include(position); });

    AssetTable table = header({0, rest.size(), character.joints.size()}, bounds);
    const std::size_t first_vertex = table.size() + character.triangles.size();
    for (const glm::uvec3& corners : character.triangles) {
        table.emplace_back(glm::u64vec3{corners} * glm::u64vec3{skinned_vertex_texels} +
                               glm::u64vec3{first_vertex},
                           area_of({rest[corners.x], rest[corners.y], rest[corners.z]}));
    }
    if (!accumulate(table, 1)) {
        return fail({.cause = "the character has no surface", .hint = "Export it with its mesh"});
    }
    for (std::size_t index = 0; const SkinnedVertex& vertex : character.vertices) {
        table.insert(table.end(), {{vertex.position, 0},
                                   influences_of(vertex),
                                   {vertex.normal, vertex.uv.x},
                                   {rest[index++], vertex.uv.y},
                                   vertex.color});
    }
    append_morph_deltas(table, character, first_vertex);

    constexpr int longest_side = 256;
    const Image small = reduced(texture, longest_side);
    table[0].w = static_cast<float>(table.size());
    table[1].w = static_cast<float>(small.size.x);
    table[2].w = static_cast<float>(small.size.y);
    table.insert(table.end(), small.pixels.begin(), small.pixels.end());
    return table;
}

} // namespace mote::tables
