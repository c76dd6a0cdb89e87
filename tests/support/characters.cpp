#include "support/characters.hpp"

#include "support/asset_files.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace mote::test {

Character two_squares() {
    using Property = Channel::Property;
    const float half_root = std::sqrt(0.5F);
    Character character{
        .bones = {{"root"}, {"arm", 0, {.position = {1, 0, 0}}}},
        .joints = {{0}, {1, glm::translate(glm::mat4{1}, {-1, 0, 0})}},
        .triangles = {{0, 1, 2}, {0, 2, 3}, {4, 5, 6}, {4, 6, 7}},
        .morph_targets = {{"tall", 0, {{6, {0, 2, 0}}, {7, {0, 2, 0}}}}},
        .clips =
            {{"slide", 1, {{Property::Position, 1, {{0, {1, 0, 0, 0}}, {1, {1, 0, 2, 0}}}}}},
             {"turn",
              1,
              {{Property::Rotation, 1, {{0, {0, 0, 0, 1}}, {1, {0, 0, half_root, half_root}}}}}},
             {"stretch", 1, {{Property::MorphWeight, 0, {{0, glm::vec4{0}}, {1, glm::vec4{1}}}}}}},
        .texture = tga_file(1, {{0, 255, 0}, {0, 0, 255}})};
    for (const int joint : {0, 1}) {
        for (const glm::vec2 corner : {glm::vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
            character.vertices.push_back(
                {{{corner.x + static_cast<float>(2 * joint - 1), corner.y, 0},
                  {0, 0, 1},
                  {corner.x, 1 - corner.y}},
                 joint == 0 ? glm::vec4{1, 0, 0, -1} : glm::vec4{1},
                 {joint, 0, 0, 0}});
        }
    }
    return character;
}

} // namespace mote::test
