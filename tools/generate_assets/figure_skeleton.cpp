#include "generate_assets/figure_skeleton.hpp"

#include <stdexcept>

namespace mote::figure {
namespace {

void add_bone(Character& character, const std::string& name, std::string_view parent,
              const Placement& placement) {
    Bone bone{name};
    Placement local = placement;
    if (!parent.empty()) {
        bone.parent = bone_index(character, parent);
        local = rest_placement(character, *bone.parent).inverse() * placement;
    }
    bone.rest = {local.position, local.rotation};
    character.bones.push_back(bone);

    const Placement inverse = placement.inverse();
    glm::mat4 inverse_bind = glm::mat4_cast(inverse.rotation);
    inverse_bind[3] = {inverse.position, 1};
    character.joints.push_back({bone_index(character, name), inverse_bind});
}

struct ChainLink {
    std::string_view name;
    glm::vec3 tail;
    glm::vec3 front = z_axis;
};

/// Adds bones that each start at the tail of the one before.
void add_chain(Character& character, Side side, std::string parent, glm::vec3 head,
               std::initializer_list<ChainLink> links) {
    for (const auto& [name, tail, front] : links) {
        add_bone(character, side.bone(name), parent,
                 {side.mirror(head) * millimetre, aim(side.mirror(tail - head), front)});
        parent = side.bone(name);
        head = tail;
    }
}

void add_sword_bones(Character& character) {
    const Placement hand = rest_placement(character, bone_index(character, "right_hand"));
    // The edge faces the way the knuckles do, and the grip lies aslant in the palm.
    const glm::quat in_hand = turn(-28, x_axis) * aim(z_axis, x_axis);
    const Placement grip = hand * Placement{88 * millimetre * y_axis, in_hand};
    add_bone(character, "sword", "right_hand", grip);
    add_bone(character, "sword_tip", "sword", grip * Placement{980 * millimetre * y_axis});
    add_bone(character, "sword_mesh", "sword", grip);
}

} // namespace

glm::quat turn(float degrees, const glm::vec3& axis) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

glm::quat aim(const glm::vec3& along, const glm::vec3& front) {
    const glm::vec3 y = glm::normalize(along);
    const glm::vec3 x = glm::normalize(glm::cross(y, front));
    return glm::quat_cast(glm::mat3{x, y, glm::cross(x, y)});
}

Character skeleton() {
    Character character;
    add_chain(character, centre, "", {0, 0, 0},
              {
                  {"root", {0, 970, 0}},
                  {"hips", {0, 1080, 0}},
                  {"spine", {0, 1220, 0}},
                  {"chest", {0, 1510, 0}},
                  {"neck", {0, 1600, 0}},
                  {"head", {0, 1800, 0}},
              });
    for (const Side side : {left, right}) {
        add_chain(character, side, "chest", {30, 1450, 0},
                  {
                      {"shoulder", {190, 1426, -5}},
                      {"upper_arm", {340, 1172, -20}},
                      {"forearm", {468, 955, 30}},
                      {"hand", {557, 804, 65}},
                  });
        add_chain(character, side, "hips", {92, 935, 0},
                  {
                      {"thigh", {112, 510, 12}},
                      {"shin", {132, 85, -10}},
                      {"foot", {132, 85, 170}, y_axis},
                  });
    }
    add_sword_bones(character);
    return character;
}

std::uint32_t bone_index(const Character& character, std::string_view name) {
    if (const std::optional<std::size_t> index = character.find_bone(name)) {
        return static_cast<std::uint32_t>(*index);
    }
    throw std::invalid_argument{"the figure has no bone named " + std::string{name}};
}

Placement rest_placement(const Character& character, std::uint32_t bone) {
    const auto& [name, parent, rest] = character.bones[bone];
    const Placement local{rest.position, rest.rotation};
    return parent ? rest_placement(character, *parent) * local : local;
}

} // namespace mote::figure
