#include "assets/import/binary.hpp"
#include "assets/import/mesh/summary.hpp"
#include "geometry/mesh.hpp"

#include <zlib.h>

#include <iomanip>
#include <limits>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

namespace mote {
namespace {

using FbxId = std::int64_t;
using FbxMatrix = std::array<double, 16>;

struct FbxObject {
    bool is_node = false;
    std::string name;
    std::string type; ///< Such as Mesh, NurbsSurface or Cluster.
    std::uint64_t triangles = 0;
    std::optional<FbxMatrix> transform;
    double deform_percent = 0;
};

struct FbxGraph {
    std::map<FbxId, FbxObject> objects;
    std::multimap<FbxId, FbxId> parents;  ///< Keyed by the child.
    std::multimap<FbxId, FbxId> children; ///< Keyed by the parent, and then in the file's order.

    void connect(FbxId child, FbxId parent) {
        parents.emplace(child, parent);
        children.emplace(parent, child);
    }

    [[nodiscard]] std::vector<FbxId> children_of(FbxId parent, std::string_view type) const {
        std::vector<FbxId> found;
        for (auto [at, end] = children.equal_range(parent); at != end; ++at) {
            if (const auto child = objects.find(at->second);
                child != objects.end() && child->second.type == type) {
                found.push_back(child->first);
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<FbxId> parents_of(const std::vector<FbxId>& ids) const {
        std::vector<FbxId> found;
        for (const FbxId child : ids) {
            for (auto [at, end] = parents.equal_range(child); at != end; ++at) {
                found.push_back(at->second);
            }
        }
        return found;
    }
};

bool is_wanted_object(std::string_view record) {
    return record == "Geometry" || record == "Model" || record == "Deformer";
}

/// Counts triangles from the indices of PolygonVertexIndex, where a negative index ends each
/// polygon.
struct PolygonCount {
    std::uint64_t triangles = 0;
    std::uint64_t corners = 0;

    void add(bool negative) {
        triangles += ++corners > 2 ? 1U : 0U;
        corners = negative ? 0 : corners;
    }
    [[nodiscard]] bool is_over() const { return triangles > max_triangles; }
};

class BinaryFbx {
public:
    BinaryFbx(std::istream& file, bool wide) : file_(file), wide_(wide) {}

    FbxGraph read() && {
        each_record([&](const std::string& section) {
            if (section == "Objects") {
                each_record([&](const std::string& record) { read_object(record); });
            } else if (section == "Connections") {
                each_record([&](const std::string& /*record*/) { read_connection(); });
            }
        });
        return std::move(graph_);
    }

private:
    std::streamoff read_offset() {
        return wide_ ? read_binary<std::int64_t>(file_)
                     : std::streamoff{read_binary<std::uint32_t>(file_)};
    }

    std::string read_characters(std::size_t count) {
        std::string characters(count, '\0');
        file_.read(characters.data(), std::ssize(characters));
        return characters;
    }

    /// Calls `visit(name)` at the first property of each record within the current one.
    template <class Visit>
    void each_record(const Visit& visit) {
        const std::streamoff outer_end = end_;
        for (std::streamoff at = children_; at < outer_end && file_.seekg(at);) {
            const std::streamoff end = read_offset();
            read_offset(); // Skip the number of properties.
            const std::streamoff property_bytes = read_offset();
            const std::string name = read_characters(read_binary<std::uint8_t>(file_));
            const std::streamoff start = file_.tellg();
            if (!file_ || end < start || end > outer_end || property_bytes < 0 ||
                property_bytes > end - start) {
                return; // A list ends with a record of zeros.
            }
            children_ = start + property_bytes;
            end_ = end;
            visit(name);
            at = end;
        }
    }

    FbxId read_id() { return file_.get() == 'L' ? read_binary<FbxId>(file_) : 0; }

    /// Reads a string up to its first zero byte, which separates an object's name from its class.
    std::string read_string() {
        constexpr std::uint32_t longest = 4096;
        const std::string text = read_characters(
            file_.get() == 'S' ? std::min(read_binary<std::uint32_t>(file_), longest) : 0);
        return text.substr(0, text.find('\0'));
    }

    /// Passes the items of an array, which may be compressed, to `take` until that returns false.
    template <class Item, class Take>
    void read_array(char type, const Take& take) {
        if (file_.get() != type) {
            return;
        }
        const auto [count, compressed, stored] = read_binary<std::array<std::uint32_t, 3>>(file_);
        std::array<Bytef, 1U << 14U> input{};
        std::array<Item, 1U << 12U> items{};
        z_stream stream{};
        bool more = inflateInit(&stream) == Z_OK;
        for (std::size_t left = count; more && left > 0;) {
            const std::size_t wanted = std::min(left, items.size());
            stream.next_out = reinterpret_cast<Bytef*>(items.data());
            stream.avail_out = static_cast<uInt>(wanted * sizeof(Item));
            if (compressed == 0) {
                more = file_.read(reinterpret_cast<char*>(items.data()), stream.avail_out).good();
            }
            while (compressed != 0 && more && stream.avail_out > 0) {
                if (stream.avail_in == 0) {
                    file_.read(reinterpret_cast<char*>(input.data()), input.size());
                    stream.next_in = input.data();
                    stream.avail_in = static_cast<uInt>(file_.gcount());
                }
                more = inflate(&stream, Z_NO_FLUSH) == Z_OK || stream.avail_out == 0;
            }
            more = more && std::all_of(items.data(), items.data() + wanted, take);
            left -= wanted;
        }
        inflateEnd(&stream);
        file_.clear();
    }

    void read_object(const std::string& record) {
        if (!is_wanted_object(record)) {
            return;
        }
        FbxObject& object = graph_.objects[read_id()];
        object.is_node = record == "Model";
        object.name = read_string();
        object.type = read_string();
        each_record([&](const std::string& key) {
            if (key == "PolygonVertexIndex") {
                PolygonCount count;
                read_array<std::int32_t>('i', [&](std::int32_t index) {
                    count.add(index < 0);
                    return !count.is_over();
                });
                object.triangles = count.triangles;
            } else if (key == "Transform") {
                FbxMatrix& matrix = object.transform.emplace();
                std::size_t filled = 0;
                read_array<double>('d', [&](double number) {
                    matrix.at(filled++) = number;
                    return filled < matrix.size();
                });
            } else if (key == "DeformPercent" && file_.get() == 'D') {
                object.deform_percent = read_binary<double>(file_);
            }
        });
    }

    void read_connection() {
        if (read_string() == "OO") {
            const FbxId child = read_id();
            graph_.connect(child, read_id());
        }
    }

    std::istream& file_;
    bool wide_; ///< Whether offsets have 64 bits.
    std::streamoff children_ = file_.tellg();
    std::streamoff end_ = std::numeric_limits<std::streamoff>::max();
    FbxGraph graph_;
};

constexpr auto any_length = std::numeric_limits<std::streamsize>::max();

/// Returns the rest of a line or of an array, up to a limit, with its commas replaced by spaces.
std::istringstream ascii_values(std::istream& file, char end) {
    std::array<char, 4096> text{};
    file.get(text.data(), text.size(), end);
    file.clear(file.rdstate() & ~std::ios::failbit);
    bool quoted = false;
    for (char& character : std::span{text.data(), static_cast<std::size_t>(file.gcount())}) {
        quoted = quoted != (character == '"');
        character = character == ',' && !quoted ? ' ' : character;
    }
    return std::istringstream{text.data()};
}

std::uint64_t ascii_triangles(std::istream& file) {
    PolygonCount count;
    bool negative = false;
    for (std::istreambuf_iterator<char> at{file}, end; at != end && !count.is_over(); ++at) {
        if (*at == ',' || *at == '}') {
            count.add(std::exchange(negative, false));
        }
        if (*at == '}') {
            break;
        }
        negative |= *at == '-';
    }
    return count.triangles;
}

FbxGraph read_ascii_fbx(std::istream& file) {
    FbxGraph graph;
    FbxObject* object = &graph.objects[0];
    for (std::string key; file >> std::setw(32) >> key; file.ignore(any_length, '\n')) {
        FbxId id = 0;
        if (key.ends_with(':') && is_wanted_object(key.substr(0, key.size() - 1))) {
            std::istringstream values = ascii_values(file, '\n');
            values >> id;
            object = &graph.objects[id];
            object->is_node = key == "Model:";
            values >> std::quoted(object->name, '"', '\0') >> std::quoted(object->type);
            for (const std::string_view prefix : {"Model::", "SubDeformer::"}) {
                object->name.erase(0, object->name.starts_with(prefix) ? prefix.size() : 0);
            }
        } else if (key == "DeformPercent:") {
            ascii_values(file, '\n') >> object->deform_percent;
        } else if (key == "PolygonVertexIndex:") {
            object->triangles = ascii_triangles(file);
        } else if (key == "Transform:" && object->type == "Cluster") {
            std::istringstream values = ascii_values(file.ignore(any_length, ':'), '}');
            for (double& number : object->transform.emplace()) {
                values >> number;
            }
        } else if (key == "C:") {
            std::string kind;
            FbxId parent = 0;
            if (ascii_values(file, '\n') >> kind >> id >> parent && kind == "\"OO\"") {
                graph.connect(id, parent);
            }
        }
    }
    return graph;
}

FbxGraph read_fbx(std::istream& file) {
    constexpr std::uint32_t first_wide_version = 7500;
    const auto magic = read_binary<std::array<char, 23>>(file);
    if (std::string_view{magic.data(), magic.size()}.starts_with("Kaydara FBX Binary")) {
        return BinaryFbx{file, read_binary<std::uint32_t>(file) >= first_wide_version}.read();
    }
    return read_ascii_fbx(file.seekg(0));
}

/// The chain of children is node, geometry, blend shape, channel, shape.
void add_blend_shapes(const FbxGraph& graph, FbxId node, MeshSummary& summary) {
    std::vector<FbxBlendShape> deformers;
    for (const FbxId geometry : graph.children_of(node, "Mesh")) {
        if (graph.objects.at(geometry).is_node) {
            continue;
        }
        for (const FbxId deformer : graph.children_of(geometry, "BlendShape")) {
            FbxBlendShape& channels = deformers.emplace_back();
            for (const FbxId id : graph.children_of(deformer, "BlendShapeChannel")) {
                const FbxObject& channel = graph.objects.at(id);
                channels.push_back({channel.name, static_cast<float>(channel.deform_percent / 100),
                                    static_cast<unsigned>(graph.children_of(id, "Shape").size())});
            }
            summary.morph_targets += channels.size();
        }
    }
    if (!deformers.empty()) {
        summary.fbx_blend_shapes[graph.objects.at(node).name] = std::move(deformers);
    }
}

} // namespace

MeshSummary summarise_fbx(std::istream& file) {
    const FbxGraph graph = read_fbx(file);
    MeshSummary summary;
    for (const auto& [id, object] : graph.objects) {
        if (object.is_node) {
            ++summary.nodes;
            add_blend_shapes(graph, id, summary);
        }
    }
    for (const auto& [child, parent] : graph.parents) {
        const auto object = graph.objects.find(child);
        const auto owner = graph.objects.find(parent);
        if (object == graph.objects.end() || owner == graph.objects.end()) {
            continue;
        }
        summary.triangles += object->second.triangles;
        if (object->second.type.find("Nurbs") != std::string::npos) {
            summary.omitted.insert("NURBS");
        }
        if (!owner->second.transform) {
            continue;
        }
        // The chain of parents is joint, cluster, skin, geometry, node.
        for (const FbxId id : graph.parents_of(graph.parents_of(graph.parents_of({parent})))) {
            if (const auto node = graph.objects.find(id); node != graph.objects.end()) {
                summary.fbx_binds[{node->second.name, object->second.name}] =
                    *owner->second.transform;
            }
        }
    }
    return summary;
}

} // namespace mote
