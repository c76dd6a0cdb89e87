#include "export/writers/field_writer.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstdint>

namespace mote {
namespace {

const glm::vec3& vector_in(const VectorField& field, int x, int y, int z) {
    const int index = x + field.size.x * (y + field.size.y * z);
    return field.vectors[static_cast<std::size_t>(index)];
}

} // namespace

std::string encode_fga(const VectorField& field) {
    std::string text = fmt::format("{},{},{},\n", field.size.x, field.size.z, field.size.y);
    const auto add_line = [&](const glm::vec3& vector) {
        const glm::vec3 v = in_unreal_axes(vector);
        text += fmt::format("{:.6f},{:.6f},{:.6f},\n", v.x, v.y, v.z);
    };
    add_line(100.0F * field.box.min);
    add_line(100.0F * field.box.max);
    for (int y = 0; y < field.size.y; ++y) {
        for (int z = 0; z < field.size.z; ++z) {
            for (int x = 0; x < field.size.x; ++x) {
                add_line(vector_in(field, x, y, z));
            }
        }
    }
    return text;
}

std::string encode_vf(const VectorField& field) {
    static_assert(std::endian::native == std::endian::little);
    std::string bytes = "VF_V";
    const auto add = [&](const auto& value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    };
    add(glm::vec<3, std::uint16_t>{field.size});
    for (int z = 0; z < field.size.z; ++z) {
        for (int y = 0; y < field.size.y; ++y) {
            for (int x = field.size.x - 1; x >= 0; --x) {
                add(in_unity_axes(vector_in(field, x, y, z) / field.box.size()));
            }
        }
    }
    return bytes;
}

} // namespace mote
