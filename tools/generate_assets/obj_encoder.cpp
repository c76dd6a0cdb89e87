#include "generate_assets/encoders.hpp"

#include <fmt/format.h>

#include <map>

namespace mote {
namespace {

/// The distinct lines of one vertex attribute.
class AttributeList {
public:
    /// Adds the line if it is new, and returns its index, which counts from 1.
    std::size_t index_of(const std::string& line) {
        const auto [entry, inserted] = indices_.try_emplace(line, indices_.size() + 1);
        if (inserted) {
            text_ += line + '\n';
        }
        return entry->second;
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::map<std::string, std::size_t> indices_;
    std::string text_;
};

} // namespace

std::string encode_obj(const Model& model) {
    AttributeList positions;
    AttributeList uvs;
    AttributeList normals;
    const auto indices_of = [&](const Vertex& vertex) {
        const auto& [position, normal, uv] = vertex;
        // OBJ's V runs upward. Flipping V in double precision loses none of the float's bits.
        return fmt::format(
            "{}/{}/{}",
            positions.index_of(fmt::format("v {} {} {}", position.x, position.y, position.z)),
            uvs.index_of(fmt::format("vt {} {}", uv.x, 1 - double{uv.y})),
            normals.index_of(fmt::format("vn {} {} {}", normal.x, normal.y, normal.z)));
    };
    std::string faces;
    for (std::size_t i = 0; i < model.size(); ++i) {
        faces += (i % 3 == 0 ? "f " : " ") + indices_of(model[i]) + (i % 3 == 2 ? "\n" : "");
    }
    return positions.text() + uvs.text() + normals.text() + faces;
}

} // namespace mote
