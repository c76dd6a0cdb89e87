#include "assets/import/binary.hpp"
#include "assets/import/mesh/summary.hpp"
#include "geometry/mesh.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace mote {
namespace {

using Gltf = nlohmann::json;

/// This includes the header of the first chunk, which is the JSON.
struct GlbHeader {
    std::array<char, 4> magic;
    std::uint32_t version;
    std::uint32_t file_bytes;
    std::uint32_t json_bytes;
    std::uint32_t chunk_type;

    [[nodiscard]] bool is_present() const { return magic == std::array{'g', 'l', 'T', 'F'}; }
};

/// Returns the JSON with long strings emptied, because those hold whole buffers and images.
std::string json_without_data(std::istream& file) {
    constexpr std::size_t longest_string = 256;
    const auto header = read_binary<GlbHeader>(file);
    file.clear();
    file.seekg(header.is_present() ? sizeof header : 0);
    std::size_t left = header.is_present() ? header.json_bytes : std::string::npos;

    std::string json;
    std::size_t opened = 0; // Where the current string's contents begin, or 0 outside a string.
    std::size_t length = 0;
    bool escaped = false;
    for (std::istreambuf_iterator<char> at{file}, end; at != end && left > 0; ++at, --left) {
        const char character = *at;
        if (character == '"' && !escaped) {
            json.resize(length > longest_string ? opened : json.size());
            opened = opened == 0 ? json.size() + 1 : 0;
            length = 0;
        } else if (opened != 0) {
            escaped = character == '\\' && !escaped;
            ++length;
        }
        if (length <= longest_string) {
            json += character;
        }
    }
    return json;
}

/// Returns an empty list if the key is missing.
const Gltf& gltf_list(const Gltf& owner, const char* key) {
    static const Gltf none = Gltf::array();
    return owner.contains(key) ? owner[key] : none;
}

void add_gltf_mesh(const Gltf& gltf, const Gltf& mesh, MeshSummary& summary) {
    constexpr int triangles = 4; // The higher modes are strips and fans.
    for (const Gltf& primitive : gltf_list(mesh, "primitives")) {
        const Gltf& accessor = primitive.contains("indices")
                                   ? primitive["indices"]
                                   : primitive.at("attributes").at("POSITION");
        const std::uint64_t corners = std::clamp<std::uint64_t>(
            gltf.at("accessors").at(accessor.get<std::size_t>()).at("count"), 2,
            std::numeric_limits<std::uint32_t>::max());
        const int mode = primitive.value("mode", triangles);
        summary.triangles += mode == triangles ? corners / 3 : mode > triangles ? corners - 2 : 0;
        if (primitive.contains("material")) {
            summary.omitted.insert("materials");
        }
    }
}

Result<> add_gltf_scene(const Gltf& gltf, MeshSummary& summary) {
    constexpr int deepest = 1000; // Assimp recurses through the nodes.
    std::vector<std::pair<std::size_t, int>> waiting;
    for (const Gltf& root :
         gltf_list(gltf.at("scenes").at(gltf.value("scene", std::size_t{0})), "nodes")) {
        waiting.emplace_back(root, 1);
    }
    // Some files give a node several parents, and a few such nodes can multiply without bound.
    const std::size_t max_nodes = gltf_list(gltf, "nodes").size() + max_triangles;
    for (std::size_t seen = 0; !waiting.empty() && summary.triangles <= max_triangles; ++seen) {
        const auto [index, depth] = waiting.back();
        waiting.pop_back();
        if (depth > deepest || seen + waiting.size() > max_nodes) {
            return fail(
                {.location = fmt::format("nodes[{}]", index),
                 .cause = fmt::format("the nodes do not form a tree at most {} deep", deepest),
                 .hint = "Export it again"});
        }
        const Gltf& node = gltf.at("nodes").at(index);
        if (node.contains("mesh")) {
            add_gltf_mesh(gltf, gltf.at("meshes").at(node["mesh"].get<std::size_t>()), summary);
        }
        if (gltf_list(node, "extensions").contains("EXT_mesh_gpu_instancing")) {
            summary.omitted.insert("GPU instances");
        }
        summary.has_gltf_skins |= node.contains("skin") && node.contains("mesh");
        for (const Gltf& child : gltf_list(node, "children")) {
            waiting.emplace_back(child, depth + 1);
        }
    }
    return {};
}

/// A skin without inverse bind matrices has identities, but Assimp crashes on it.
void add_identity_binds(Gltf& gltf, Gltf& skin) {
    constexpr std::string_view three_identities = // The matrices are in base64.
        "AACAPwAAAAAAAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAAAAAACAPwAA"
        "gD8AAAAAAAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAAAAAAAAAAAAAAAgD8AAIA/"
        "AAAAAAAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAAAAAIA/";
    const std::size_t joints = skin.at("joints").size();
    std::string uri = "data:application/octet-stream;base64,";
    std::size_t bytes = 0;
    for (std::size_t made = 0; made < joints; made += 3) {
        uri += three_identities;
        bytes += 3 * sizeof(float) * 16;
    }
    const auto append = [&](const char* list, Gltf item) {
        gltf[list].push_back(std::move(item));
        return gltf[list].size() - 1;
    };
    const std::size_t buffer = append("buffers", {{"byteLength", bytes}, {"uri", uri}});
    const std::size_t view = append("bufferViews", {{"buffer", buffer}, {"byteLength", bytes}});
    skin["inverseBindMatrices"] = append(
        "accessors",
        {{"bufferView", view}, {"componentType", 5126}, {"count", joints}, {"type", "MAT4"}});
}

} // namespace

Result<MeshSummary> summarise_gltf(std::istream& file) {
    MeshSummary summary;
    try {
        const Gltf gltf = Gltf::parse(json_without_data(file));
        if (gltf_list(gltf, "scenes").size() > 1) {
            summary.omitted.insert("other scenes");
        }
        return add_gltf_scene(gltf, summary).map([&] { return summary; });
    } catch (const Gltf::exception&) {
        return summary; // The file is damaged, or is glTF 1, which Assimp reads too.
    }
}

std::string with_distinct_skins(std::string_view gltf) {
    auto header = binary_at<GlbHeader>(gltf, 0);
    const std::string_view text =
        header.is_present() ? gltf.substr(sizeof header, header.json_bytes) : gltf;
    try {
        // The depth is limited because copying and writing recurse.
        Gltf document =
            Gltf::parse(text, [](int depth, auto /*event*/, Gltf&) { return depth < 64; });
        for (std::size_t index = 0; Gltf & node : document.at("nodes")) {
            node["name"] = fmt::format("nodes[{}]", index++);
            if (node.contains("skin") && node.contains("mesh")) {
                Gltf& meshes = document.at("meshes");
                Gltf own = meshes.at(node["mesh"].get<std::size_t>());
                node["mesh"] = meshes.size();
                meshes.push_back(std::move(own));
            }
        }
        for (Gltf& skin : document.at("skins")) {
            if (!skin.contains("inverseBindMatrices")) {
                add_identity_binds(document, skin);
            }
        }
        std::string json = document.dump();
        if (!header.is_present()) {
            return json;
        }
        const std::string_view rest = gltf.substr(sizeof header + text.size());
        json.resize((json.size() + 3) / 4 * 4, ' ');
        header.json_bytes = static_cast<std::uint32_t>(json.size());
        header.file_bytes = static_cast<std::uint32_t>(sizeof header + json.size() + rest.size());
        return std::string{reinterpret_cast<const char*>(&header), sizeof header}
            .append(json)
            .append(rest);
    } catch (const Gltf::exception&) {
        return std::string{gltf}; // Assimp will report the damage.
    }
}

} // namespace mote
