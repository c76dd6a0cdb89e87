#include "editor/document/edits.hpp"
#include "editor/gizmos/gizmo_edits.hpp"

#include <gmock/gmock.h>

#include <random>

namespace mote::editor {
namespace {

TEST(Gizmos, RotateAnEmitterAboutTheWorldAxesFromAnyOrientation) {
    Effect effect = starter_effect();
    std::mt19937 random{5};
    const auto angles = [&] {
        return glm::dvec3{std::get<Quantity>(effect.emitters[0].placement["rotation"]).base};
    };
    for (int iteration = 0; iteration < 100; ++iteration) {
        const glm::dvec3 axis = glm::dmat3{1}[static_cast<int>(random() % 3)];
        const auto degrees = static_cast<double>(random() % 12 * 15);
        const glm::dmat3 wanted = rotation_matrix(axis * degrees) * rotation_matrix(angles());
        rotate(effect, build_gizmos(effect, "emitter", 1).at(0).target, axis, degrees, 0);
        for (int column = 0; column < 3; ++column) {
            ASSERT_LT(glm::distance(rotation_matrix(angles())[column], wanted[column]), 1e-3)
                << iteration;
        }
    }
}

TEST(Gizmos, EveryModuleWithAPositionHasAMoveGizmo) {
    int moved = 0;
    for (const ModuleTypePtr& type : module_catalogue()) {
        Effect effect = starter_effect();
        if (std::ranges::count(type->parameters, "position", &Parameter::name) == 0 ||
            !add_module(effect, "emitter", Module{type})) {
            continue;
        }
        const auto position = [&] {
            return std::get<Quantity>(effect.emitters[0].modules.back()["position"]).base;
        };
        const glm::dvec4 before = position();
        for (const Gizmo& gizmo : build_gizmos(effect, "emitter", 1)) {
            move(effect, gizmo.target, {0, 0, 2}, 0);
        }
        EXPECT_EQ(position().z, before.z + 2) << type->id;
        ++moved;
    }
    EXPECT_GE(moved, 10);
}

} // namespace
} // namespace mote::editor
