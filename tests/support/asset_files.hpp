#pragma once

#include <glm/vec3.hpp>

#include <functional>
#include <string>

namespace mote::test {

/// Returns a closed box as OBJ text, which can be concatenated with more.
[[nodiscard]] std::string box_obj(const glm::dvec3& minimum, const glm::dvec3& maximum);

/// Maps a cell's indices to its vector, both in the file's own axes.
using FieldCells = std::function<glm::vec3(glm::vec3)>;

/// `box` is the two corners' six numbers.
[[nodiscard]] std::string fga_file(glm::ivec3 size, std::string_view box, const FieldCells& cells);
[[nodiscard]] std::string vf_file(glm::ivec3 size, const FieldCells& cells);

/// Returns an uncompressed TGA of the given RGB pixels, top row first.
[[nodiscard]] std::string tga_file(int width, std::initializer_list<glm::ivec3> pixels);

} // namespace mote::test
