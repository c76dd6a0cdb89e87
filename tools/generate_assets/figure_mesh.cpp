// The figure's shape. A ring is: along, half width, half depth, forward, paint, arch, slope.
#include "generate_assets/figure.hpp"
#include "generate_assets/figure_loft.hpp"

namespace mote::figure {
namespace {

using enum Paint;

Loft torso_loft() {
    return {.bones = {"hips", "spine", "chest", "neck"},
            .blend = 70,
            .sides = 16,
            .roundness = 0.85F,
            .side_seams = true,
            .rings = {
                {-108, 0, 0, -4, Dark}, // Crotch.
                {-98, 62, 64, -6, Dark, 34},
                {-58, 126, 100, -10, Dark, 56},
                {-20, 156, 110, -10, Shell, 62, -12}, // Pelvis.
                {56, 146, 102, -2, Accent, 24, -10},
                {68, 142, 99, 0, Dark, 22, -10}, // Waist.
                {135, 124, 88, 6, Dark},
                {200, 130, 94, 8, Dark, -10, 10},
                {250, 140, 104, 8, Shell, -40, 22}, // Ribs.
                {262, 151, 114, 8, Shell, -40, 22},
                {325, 168, 129, 10, Shell, -10, 8},
                {390, 180, 130, 8},
                {450, 182, 108, -2, Shell, 10},
                {498, 152, 82, -8, Shell, 8, -6},
                {538, 80, 66, -8, Dark, 10, -18}, // Neck.
                {566, 54, 54, -3, Dark, 0, -12},
                {655, 46, 48, 12, Dark, 0, -16},
            }};
}

Loft head_loft() {
    return {.bones = {"head"},
            .sides = 16,
            .roundness = 0.92F,
            .side_seams = true,
            .rings = {
                {-14, 0, 0, 24},
                {-12, 46, 64, 24, Shell, 0, -22}, // Chin.
                {14, 66, 86, 18, Shell, 0, -24},
                {62, 76, 97, 12, Shell, 0, -12},
                {108, 81, 102, 8},
                {150, 74, 92, 6},
                {180, 55, 69, 4},
                {195, 29, 37, 3},
                {200, 0, 0, 3},
            }};
}

Loft visor_loft() {
    // The rings run from one temple to the other, and their width is the visor's height.
    const auto wrap_round_face = [](glm::vec3 point) {
        const float angle = glm::radians(point.y);
        return glm::vec3{(80 + point.z) * std::sin(angle), 90 - point.x - 12 * std::cos(angle),
                         10 + (99 + point.z) * std::cos(angle)};
    };
    return {.bones = {"head"},
            .sides = 6,
            .roundness = 0.5F,
            .deform = wrap_round_face,
            .rings = {
                {-108, 0, 0, 0, Accent},
                {-100, 13, 7, 1, Accent},
                {-80, 17, 8, 2, Visor},
                {-58, 21, 8, 3, Visor},
                {-38, 24, 8, 3, Visor},
                {-19, 27, 8, 3, Visor},
                {0, 29, 8, 3, Visor},
                {19, 27, 8, 3, Visor},
                {38, 24, 8, 3, Visor},
                {58, 21, 8, 3, Visor},
                {80, 17, 8, 2, Accent},
                {100, 13, 7, 1, Accent},
                {108, 0, 0, 0},
            }};
}

Loft emblem_loft() {
    const auto onto_chest = [](glm::vec3 point) {
        return glm::vec3{point.x, 128 - point.z, 134 + point.y};
    };
    return {.bones = {"chest"},
            .sides = 6,
            .deform = onto_chest,
            .rings = {{0, 38, 40, 0, Dark}, {9, 26, 28, 0, Accent}, {12, 0, 0, 0}}};
}

Loft arm_loft() {
    return {.bones = {"upper_arm", "forearm", "hand"},
            .blend = 40,
            .sides = 10,
            .rings = {
                {-54, 0, 0, 0}, // Shoulder.
                {-42, 37, 40, 0},
                {-10, 59, 63, 0},
                {40, 63, 66, 0},
                {92, 52, 56, 0, Accent},
                {106, 48, 53, 0},
                {180, 47, 54, 2},
                {262, 39, 41, 0, Dark, 0, -10}, // Elbow.
                {295, 35, 37, -2, Dark},
                {326, 40, 42, 0, Shell, 0, 10},
                {380, 45, 47, 0},
                {460, 34, 38, 0},
                {526, 26, 31, 0, Dark}, // Wrist.
                {560, 19, 27, 0, Dark},
                {574, 0, 0, 0},
            }};
}

/// `openness` is 0 for a fist round the sword's grip and 1 for an open hand. The palm faces +X.
Loft hand_loft(float openness) {
    const auto curl = [radius = glm::mix(27.0F, 130.0F, openness)](glm::vec3 point) {
        constexpr float knuckles = 88;
        const float angle = std::max(point.y - knuckles, 0.0F) / radius;
        const float from_axis = radius - point.x;
        const float to_back = 24 * glm::smoothstep(0.0F, knuckles, point.y);
        return glm::vec3{radius - from_axis * std::cos(angle) - to_back,
                         std::min(point.y, knuckles) + from_axis * std::sin(angle), point.z};
    };
    return {.bones = {"hand"},
            .sides = 8,
            .roundness = 0.7F,
            .deform = curl,
            .rings = {
                {0, 16, 23, 0},
                {36, 22, 40, 2},
                {88, 16, 46, 0}, // Knuckles.
                {112, 13, 45, 0},
                {136, 12, 43, 1},
                {160, 11, 39, 2},
                {184, 9, 30, 4},
                {192, 0, 0, 5},
            }};
}

Loft thumb_loft(float openness) {
    const glm::vec3 direction = glm::mix(glm::vec3{0.5, 1, 0.3}, {0.12, 1, 0.75}, openness);
    const Placement base{{-4, 16, 14}, aim(direction, z_axis)};
    return {
        .bones = {"hand"},
        .sides = 6,
        .deform = [base](glm::vec3 point) { return base * point; },
        .rings = {{-6, 0, 0, 0}, {20, 17, 17, 3}, {50, 14, 14, 7}, {84, 11, 11, 4}, {94, 0, 0, 2}}};
}

Loft leg_loft() {
    return {.bones = {"thigh", "shin"},
            .blend = 55,
            .sides = 12,
            .rings = {
                {-58, 0, 0, 0, Dark}, // Hip.
                {-44, 52, 60, 0, Dark},
                {-6, 74, 85, -2, Dark},
                {36, 81, 93, -2},
                {130, 82, 93, 4},
                {260, 70, 77, 6},
                {378, 54, 58, 2, Dark, 0, -10}, // Knee.
                {410, 49, 54, 3, Dark},
                {440, 48, 53, 3, Dark},
                {470, 51, 55, -1, Shell, 0, 6},
                {530, 57, 65, -10},
                {590, 55, 63, -11},
                {700, 40, 45, -5},
                {790, 33, 38, 0, Dark}, // Ankle.
                {830, 30, 35, 0, Dark},
                {870, 28, 34, 2},
            }};
}

/// The bone is 85 above the ground, so the sole is flat where `forward - half_depth` is -85.
Loft foot_loft() {
    return {.bones = {"foot"},
            .sides = 10,
            .roundness = 0.6F,
            .rings = {
                {-70, 0, 0, -55}, // Heel.
                {-60, 30, 30, -55},
                {-25, 40, 44, -41},
                {35, 43, 45, -40},
                {90, 48, 31, -54},
                {128, 50, 23, -62, Dark}, // Toes.
                {180, 37, 17, -68, Dark},
                {194, 0, 0, -64},
            }};
}

Loft hilt_loft() {
    return {.bones = {"sword_mesh"},
            .sides = 6,
            .rings = {
                {-125, 0, 0, 0, Accent}, // Pommel.
                {-104, 27, 21, 0, Accent},
                {-82, 16, 13, 0, Dark},
                {64, 17, 14, 0},
            }};
}

Loft guard_loft() {
    const auto across_blade = [](glm::vec3 point) {
        return glm::vec3{point.y, 70 - point.x + point.y * point.y / 500, point.z};
    };
    return {.bones = {"sword_mesh"},
            .sides = 4,
            .deform = across_blade,
            .rings = {
                {-115, 0, 0, 0, Accent},
                {-85, 13, 12, 0, Accent},
                {0, 20, 24, 0, Accent},
                {85, 13, 12, 0, Accent},
                {115, 0, 0, 0},
            }};
}

Loft blade_loft() {
    return {.bones = {"sword_mesh"},
            .sides = 4,
            .faceted = true,
            .rings = {
                {72, 34, 9, 0, Steel},
                {470, 32, 8, 0, Steel},
                {860, 28, 7, 0, Steel},
                {980, 0, 0, 0},
            }};
}

void add_lofts(Character& character, float openness) {
    for (const Loft& loft : {torso_loft(), head_loft(), visor_loft(), emblem_loft(), hilt_loft(),
                             guard_loft(), blade_loft()}) {
        add_loft(character, centre, loft);
    }
    for (const Loft& loft :
         {arm_loft(), hand_loft(openness), thumb_loft(openness), leg_loft(), foot_loft()}) {
        add_loft(character, left, loft);
        add_loft(character, right, loft);
    }
}

} // namespace

void add_mesh(Character& character) {
    Character opened = character;
    add_lofts(character, 0);
    add_lofts(opened, 1);

    MorphTarget& target = character.morph_targets.emplace_back(MorphTarget{"open_hands"});
    for (std::uint32_t i = 0; i < character.vertices.size(); ++i) {
        const Vertex& from = character.vertices[i];
        const Vertex& to = opened.vertices[i];
        if (glm::distance(from.position, to.position) > millimetre / 10) {
            target.deltas.push_back({i, to.position - from.position, to.normal - from.normal});
        }
    }
}

} // namespace mote::figure
