// Assimp's exporter always joins vertices by position, and here thousands of them coincide.
#include "export/writers/vat_glb.hpp"

#include "export/writers/json_text.hpp"

#include <bit>

namespace mote {
namespace {

static_assert(std::endian::native == std::endian::little);

template <class Value>
void append_bytes(std::string& bytes, const Value& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// The binary chunk, and the JSON that describes its arrays.
struct GlbArrays {
    std::string bytes;
    Json views = Json::array();
    Json accessors = Json::array();

    /// Adds `value_of` each item as an array, and returns the index of its accessor.
    template <class Items, class ValueOf>
    std::size_t add(const Items& items, const ValueOf& value_of) {
        using Value = std::decay_t<std::invoke_result_t<ValueOf, typename Items::value_type>>;
        constexpr bool is_index = std::is_integral_v<Value>;
        constexpr int index_buffer = 34963;
        constexpr int vertex_buffer = 34962;
        constexpr int uint_type = 5125;
        constexpr int float_type = 5126;
        constexpr std::array types{"SCALAR", "VEC2", "VEC3", "VEC4"};
        views.push_back({{"buffer", 0},
                         {"byteOffset", bytes.size()},
                         {"byteLength", items.size() * sizeof(Value)},
                         {"target", is_index ? index_buffer : vertex_buffer}});
        accessors.push_back({{"bufferView", views.size() - 1},
                             {"componentType", is_index ? uint_type : float_type},
                             {"count", items.size()},
                             {"type", types.at(sizeof(Value) / sizeof(float) - 1)}});
        for (const auto& item : items) {
            append_bytes(bytes, std::invoke(value_of, item));
        }
        return accessors.size() - 1;
    }
};

std::string glb_chunk(std::string_view type, std::string contents, char padding) {
    contents.resize((contents.size() + 3) / 4 * 4, padding);
    std::string header;
    append_bytes(header, static_cast<std::uint32_t>(contents.size()));
    return header.append(type).append(contents);
}

Json add_vat_primitive(GlbArrays& arrays, const VatMesh& mesh, glm::ivec2 frame_size) {
    const auto texel_of = [&](const VatVertex& vertex) {
        const auto point = static_cast<int>(vertex.point);
        const glm::ivec2 texel{point % frame_size.x, point / frame_size.x};
        return (glm::vec2{texel} + 0.5F) / glm::vec2{frame_size};
    };
    const auto flags_of = [](const VatVertex& vertex) {
        return glm::vec2{vertex.surface, vertex.hidden_by};
    };
    Box extent;
    for (const VatVertex& vertex : mesh.vertices) {
        extent.include(vertex.position);
    }
    Json attributes{{"POSITION", arrays.add(mesh.vertices, &VatVertex::position)}};
    arrays.accessors.back()["min"] = json_vector(extent.min);
    arrays.accessors.back()["max"] = json_vector(extent.max);
    attributes["NORMAL"] = arrays.add(mesh.vertices, &VatVertex::normal);
    attributes["COLOR_0"] = arrays.add(mesh.vertices, &VatVertex::color);
    attributes["TEXCOORD_0"] = arrays.add(mesh.vertices, &VatVertex::uv);
    attributes["TEXCOORD_1"] = arrays.add(mesh.vertices, texel_of);
    attributes["TEXCOORD_2"] = arrays.add(mesh.vertices, flags_of);
    return {{"attributes", attributes}, {"indices", arrays.add(mesh.indices, std::identity{})}};
}

} // namespace

std::string encode_vat_glb(VatMesh mesh, glm::ivec2 frame_size, const Box& bounds) {
    for (const glm::vec3& corner : {bounds.min, bounds.max, bounds.max}) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back({corner, {0, 0, 1}, {0, 0}});
    }
    GlbArrays arrays;
    Json gltf{{"asset", {{"version", "2.0"}, {"generator", "Mote"}}}, {"scene", 0}};
    gltf["scenes"][0]["nodes"][0] = 0;
    gltf["nodes"][0] = {{"name", vat_node_name}, {"mesh", 0}};
    gltf["meshes"][0]["primitives"][0] = add_vat_primitive(arrays, mesh, frame_size);
    gltf["accessors"] = arrays.accessors;
    gltf["bufferViews"] = arrays.views;
    gltf["buffers"][0]["byteLength"] = arrays.bytes.size();

    const std::string chunks = glb_chunk("JSON", json_text(gltf, -1), ' ') +
                               glb_chunk({"BIN\0", 4}, std::move(arrays.bytes), '\0');
    constexpr std::size_t header_bytes = 12;
    std::string file = "glTF";
    append_bytes(file, std::uint32_t{2});
    append_bytes(file, static_cast<std::uint32_t>(header_bytes + chunks.size()));
    return file + chunks;
}

} // namespace mote
