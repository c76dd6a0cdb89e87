#include "support/asset_files.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <vector>

namespace mote::test {
namespace {

std::vector<glm::vec3> vectors_of(glm::ivec3 size, const FieldCells& cells) {
    std::vector<glm::vec3> vectors(static_cast<std::size_t>(size.x) * size.y * size.z);
    for (int n = 0; glm::vec3 & vector : vectors) {
        vector = cells({n % size.x, n / size.x % size.y, n / (size.x * size.y)});
        ++n;
    }
    return vectors;
}

template <class T>
std::string bytes_of(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

} // namespace

std::string box_obj(const glm::dvec3& minimum, const glm::dvec3& maximum) {
    std::string text;
    for (int corner = 0; corner < 8; ++corner) {
        text += fmt::format("v {} {} {}\n", (corner & 1 ? maximum : minimum).x,
                            (corner & 2 ? maximum : minimum).y, (corner & 4 ? maximum : minimum).z);
    }
    return text + "f -8 -4 -2 -6\nf -7 -5 -1 -3\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -6 -5 -7\nf -4 "
                  "-3 -1 -2\n";
}

std::string fga_file(glm::ivec3 size, std::string_view box, const FieldCells& cells) {
    std::string text = fmt::format("{},{},{},\n{},\n", size.x, size.y, size.z, box);
    for (const glm::vec3& vector : vectors_of(size, cells)) {
        text += fmt::format("{},{},{},\n", vector.x, vector.y, vector.z);
    }
    return text;
}

std::string vf_file(glm::ivec3 size, const FieldCells& cells) {
    std::string bytes = "VF_V" + bytes_of(glm::vec<3, std::uint16_t>{size});
    for (const glm::vec3& vector : vectors_of(size, cells)) {
        bytes += bytes_of(vector);
    }
    return bytes;
}

std::string tga_file(int width, std::initializer_list<glm::ivec3> pixels) {
    std::string bytes(18, '\0');
    bytes[2] = 2;
    bytes[12] = static_cast<char>(width);
    bytes[14] = static_cast<char>(static_cast<int>(pixels.size()) / width);
    bytes[16] = 24;
    bytes[17] = 0x20;
    for (const glm::ivec3& pixel : pixels) {
        bytes +=
            {static_cast<char>(pixel.b), static_cast<char>(pixel.g), static_cast<char>(pixel.r)};
    }
    return bytes;
}

} // namespace mote::test
