#include "editor/document/curve_edits.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

void expect_alike(const Curve& a, const Curve& b, const char* name) {
    for (int i = 0; i <= 50; ++i) {
        EXPECT_LT(glm::distance(a.at(i / 50.0), b.at(i / 50.0)), 5e-3) << name << " at " << i;
    }
}

TEST(CurveEdits, ANewKeyLeavesTheShapeAlone) {
    for (const auto& [name, shape] : curve_presets()) {
        Curve curve = shape;
        EXPECT_EQ(curve.keys.at(insert_key(curve, 0.37)).t, 0.37);
        expect_alike(curve, shape, name);
    }
}

TEST(CurveEdits, KeysKeepTheirOrderAndTheirRange) {
    Curve curve{.keys = {{0, glm::dvec4{0}},
                         {0.25, glm::dvec4{0.5}},
                         {0.5, glm::dvec4{1}},
                         {0.75, glm::dvec4{0}}}};
    move_keys(curve, {1, 2}, 5, glm::dvec4{5}, {0, 2});
    EXPECT_NEAR(curve.keys[1].t, 0.5, 0.01);
    EXPECT_LE(curve.keys[2].t, 0.75);
    EXPECT_EQ(curve.keys[2].value.x, 2);
    remove_keys(curve, {0, 1, 2, 3});
    EXPECT_EQ(curve.keys.size(), 1U);
}

TEST(CurveEdits, AGradientSplitsIntoColourAndAlphaAndJoinsAgain) {
    for (const auto& [name, shape] : gradient_presets()) {
        expect_alike(join_gradient(split_gradient(shape)), shape, name);
    }
    const GradientParts parts = split_gradient(
        {.keys = {{0, {8, 0, 0, 0}}, {0.25, {6, 0, 1, 1}}, {1, {0, 0, 4, 0}}}, .scalar = false});
    EXPECT_EQ(parts.color.keys.size(), 2U);
    EXPECT_EQ(parts.alpha.keys.size(), 3U);
}

} // namespace
} // namespace mote::editor
