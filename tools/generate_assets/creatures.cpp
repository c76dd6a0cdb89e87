#include "generate_assets/creatures.hpp"

#include "generate_assets/parametric_surface.hpp"

#include <glm/common.hpp>

#include <initializer_list>

namespace mote::creatures {
namespace {

void add_fin(Model& model, const Triangle& corners) {
    const glm::vec3 normal =
        glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (const glm::vec3& corner : corners) {
        model.push_back({corner, normal, glm::vec2{0.5F}});
    }
}

void add_fins(Model& model, const Triangle& left) {
    const glm::vec3 mirror{-1, 1, 1};
    add_fin(model, left);
    add_fin(model, {left[0] * mirror, left[2] * mirror, left[1] * mirror});
}

struct Joint {
    glm::vec3 centre;
    glm::vec2 radii; ///< The radius along X, and the radius perpendicular to X.
};

/// Adds a tube through joints that all have the same X.
void add_limb(Model& model, int sides, std::initializer_list<Joint> joints) {
    const auto last = static_cast<float>(joints.size() - 1);
    const auto joint_at = [&](float v) {
        const float along = std::clamp(v, 0.0F, 1.0F) * last;
        const float whole = std::min(std::floor(along), last - 1);
        const Joint* from = joints.begin() + static_cast<int>(whole);
        return Joint{glm::mix(from[0].centre, from[1].centre, along - whole),
                     glm::mix(from[0].radii, from[1].radii, along - whole)};
    };
    parametric::add_surface(model, {sides, last}, [&](float u, float v) {
        const glm::vec3 ahead = joint_at(v + 0.5F / last).centre - joint_at(v - 0.5F / last).centre;
        const glm::vec3 across = glm::normalize(glm::cross(ahead, {1, 0, 0}));
        const glm::vec3 round = parametric::around(u, 1, 0);
        const Joint joint = joint_at(v);
        return joint.centre + glm::vec3{round.x * joint.radii.x, 0, 0} +
               across * round.z * joint.radii.y;
    });
}

} // namespace

Model bird() {
    Model model;
    add_fins(model, {{{0, 0, 0.2}, {0.5, 0, -0.1}, {0, 0, -0.12}}});
    add_fin(model, {{{0, 0, 0.34}, {0.07, 0, -0.36}, {-0.07, 0, -0.36}}});
    add_fin(model, {{{0, 0.02, 0.34}, {0, -0.1, 0.08}, {0, 0.02, -0.36}}});
    return model;
}

Model fish() {
    Model model;
    add_limb(model, 6,
             {{{0, 0, -0.36}, {0.006, 0.022}},
              {{0, 0, -0.14}, {0.04, 0.08}},
              {{0, 0, 0.14}, {0.066, 0.115}},
              {{0, -0.005, 0.38}, {0.044, 0.07}},
              {{0, -0.015, 0.5}, {0, 0}}});
    add_fin(model, {{{0, 0, -0.3}, {0, 0, -0.42}, {0, 0.17, -0.54}}});
    add_fin(model, {{{0, 0, -0.3}, {0, -0.13, -0.5}, {0, 0, -0.42}}});
    add_fin(model, {{{0, 0.1, 0.16}, {0, 0.08, -0.02}, {0, 0.22, -0.04}}});
    add_fins(model, {{{0.04, -0.04, 0.28}, {0.19, -0.11, 0.1}, {0.05, -0.05, 0.16}}});
    return model;
}

Model deer() {
    Model model;
    add_limb(model, 6,
             {{{0, 0.98, -0.6}, {0, 0}},
              {{0, 0.92, -0.46}, {0.16, 0.2}},
              {{0, 0.9, -0.05}, {0.16, 0.17}},
              {{0, 0.9, 0.32}, {0.16, 0.23}},
              {{0, 0.95, 0.52}, {0, 0}}});
    add_limb(model, 4,
             {{{0, 0.92, 0.34}, {0.11, 0.16}},
              {{0, 1.2, 0.56}, {0.06, 0.085}},
              {{0, 1.42, 0.66}, {0.055, 0.06}}});
    add_limb(model, 4,
             {{{0, 1.44, 0.57}, {0, 0}},
              {{0, 1.42, 0.68}, {0.08, 0.09}},
              {{0, 1.31, 0.93}, {0.025, 0.03}}});
    add_fins(model, {{{0.03, 1.48, 0.68}, {0.16, 1.74, 0.46}, {0.04, 1.45, 0.6}}});
    add_fin(model, {{{0, 1.08, -0.5}, {0, 0.95, -0.58}, {0, 1.14, -0.76}}});
    for (const float x : {-0.1F, 0.1F}) {
        add_limb(model, 4,
                 {{{x, 0.85, 0.32}, {0.06, 0.09}},
                  {{x, 0.42, 0.35}, {0.032, 0.038}},
                  {{x, 0, 0.33}, {0.022, 0.026}}});
        add_limb(model, 4,
                 {{{x, 0.9, -0.4}, {0.07, 0.14}},
                  {{x, 0.45, -0.52}, {0.032, 0.042}},
                  {{x, 0, -0.46}, {0.022, 0.026}}});
    }
    return model;
}

} // namespace mote::creatures
