#pragma once

#include <glm/vec3.hpp>

#include <functional>
#include <string>

namespace mote::test {

/// A closed box, as OBJ text that can be joined to more.
[[nodiscard]] std::string box_obj(const glm::dvec3& least, const glm::dvec3& most);

/// Takes a cell's indices and gives its vector, both on the file's own axes.
using FieldCells = std::function<glm::vec3(glm::vec3)>;

/// `box` is the two corners' six numbers.
[[nodiscard]] std::string fga_file(glm::ivec3 size, std::string_view box, const FieldCells& cells);
[[nodiscard]] std::string vf_file(glm::ivec3 size, const FieldCells& cells);

/// An uncompressed TGA, from its rows of red, green and blue bytes, top first.
[[nodiscard]] std::string tga_file(int width, std::initializer_list<glm::ivec3> pixels);

} // namespace mote::test
