#include "effect/effect_file.hpp"
#include "support/crowds.hpp"
#include "support/pictures.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

/// 256 particles, of which the last 200 are leaves, in a ball of 10 m radius about (0, 20, 0).
constexpr std::string_view sapling =
    R"({"type": "tree", "height": 30, "width": 0.6666667, "bare_trunk": 0.3333333, "levels": 1,
    "branches": 12, "leaves": 16, "trunk_width": 0.0001, "leaf_spread": 0.1})";
constexpr std::size_t first_leaf = 56;

std::string forest(std::string_view ground, int count, std::string_view tree,
                   std::string_view members) {
    return crowd(
        count, ground, "", "",
        fmt::format(
            R"("children": [{{"id": "trees", "spawn": [{{"type": "on_birth", "count": 1}}], "shape": {}, {}}}])",
            tree, members));
}

TEST(Trees, EachDiffersKeepsToItsCrownAndIsClearOfTheNext) {
    Scene scene{forest(R"({"type": "ground", "size": [60, 5, 60], "spacing": 3})", 1000, sapling,
                       R"("name": "saplings")")};
    const Particles sites = scene.play_to(3).particles();
    EXPECT_EQ(sites.size(), 12U * 14);
    EXPECT_GE(closest_of(sites), 3);
    EXPECT_LT(closest_of(sites), 3.6);

    const Particles parts = scene.particles("trees");
    ASSERT_EQ(parts.size(), sites.size() * 256);
    Particles first_leaves;
    for (ParticleRecord part : parts) {
        part.position -= sites[part.birth / 256].position;
        ASSERT_LT(apart(part.position, {0, 20, 0}), part.birth % 256 < first_leaf ? 20.001 : 16);
        if (part.birth % 256 == first_leaf) {
            first_leaves.push_back(part);
        }
    }
    EXPECT_GT(closest_of(first_leaves), 0.01);
}

/// Calls `check(leaf, its light)` on each leaf of the first tree that no other part can hide.
template <class Check>
void for_each_clear_leaf(Scene& scene, const Check& check) {
    const Image image = scene.play_to(0.1).light({512, 512});
    const Particles parts = scene.particles();
    int seen = 0;
    for (const ParticleRecord& leaf : std::span{parts}.subspan(first_leaf, 256 - first_leaf)) {
        const auto beside = [&](const ParticleRecord& other) {
            return glm::distance(glm::vec2{other.position}, glm::vec2{leaf.position}) < 0.42F;
        };
        const glm::ivec2 at = glm::floor(8.0F * glm::vec2{leaf.position});
        if (std::ranges::count_if(parts, beside) == 1 && apart(leaf.position, {0, 20, 0}) < 9.9 &&
            pixel(image, at.x, at.y).b > 0) {
            check(glm::dvec3{leaf.position}, pixel(image, at.x, at.y));
            ++seen;
        }
    }
    EXPECT_GT(seen, 25);
}

/// Red is the sun's light, and green the sky's. Blue shows where there is a leaf.
constexpr std::string_view two_lights =
    R"(, "stage": {"sun": [0.8, 0.6, 0], "sunlight": [1, 0, 0, 1], "ambient": [0, 1, 1, 1]})";

TEST(Trees, AreShadedByTheirDepthInTheCrown) {
    Scene scene{
        crowd(
            1, sapling, "", R"("size": 0.6)",
            R"("renderers": [{"type": "foliage", "relief": 0, "self_shadow": 0.1, "occlusion": 0.3, "least_ambient": 0.2, "detail": 0}])"),
        std::string{metre_pixels}.append(two_lights)};
    for_each_clear_leaf(scene, [](const glm::dvec3& leaf, const glm::vec3& light) {
        const glm::dvec3 out = leaf - glm::dvec3{0, 20, 0};
        const double along = glm::dot(out, {0.8, 0.6, 0});
        EXPECT_NEAR(light.r,
                    std::exp(-0.1 * (std::sqrt(along * along + 100 - glm::dot(out, out)) - along)),
                    2e-3);
        EXPECT_NEAR(light.g, std::max(std::exp(-0.3 * (10 - glm::length(out))), 0.2), 2e-3);
    });
}

TEST(Trees, AreDarkBelowTheLineFromANeighboursTopToTheSun) {
    Scene scene{
        crowd(
            2, sapling, "", R"("size": 0.6)",
            R"("renderers": [{"type": "foliage", "relief": 0, "self_shadow": 0, "shadow_fade": 2, "detail": 0}])"),
        std::string{metre_pixels}.append(two_lights)};
    // The second is born a step later, 16 m toward the sun.
    Emitter& trees = scene.effect.emitters[0];
    trees.spawn = {Module{"every_step"}};
    trees.spawn[0]["count"] = Quantity::constant(1);
    trees.capacity = 512;
    trees.placement["position"] =
        Quantity::computed("[time < 0.0167 ? 0 : 16, 0, time < 0.0167 ? 0 : -9]");
    scene.apply();
    int lit = 0;
    int dark = 0;
    for_each_clear_leaf(scene, [&](const glm::dvec3& leaf, const glm::vec3& light) {
        const double below = 30 - 0.75 * (16 - leaf.x) - leaf.y;
        if (leaf.x < 3 && (below < 0 || below > 2)) {
            EXPECT_NEAR(light.r, below < 0 ? 1 : 0, 1e-3);
            ++(below < 0 ? lit : dark);
        }
    });
    EXPECT_GT(std::min(lit, dark), 2);
}

TEST(Trees, CullingLeavesThePictureAloneAndThinningItsCover) {
    Scene scene{
        forest(
            R"({"type": "ground", "size": [200, 5, 60], "spacing": 14})", 30,
            R"({"type": "tree", "height": 20, "levels": 2, "leaves": 40})",
            R"("initial": {"size": 0.7}, "modules": [{"type": "wind", "velocity": [30, 0, 0]}], "renderers": [{"type": "foliage", "detail": 0, "lit": 0}])"),
        R"("camera": {"position": [0, 10, 200], "target": [0, 10, 0], "height": 32})"};
    const Image wide = scene.play_to(0.1).light({1024, 128});
    const Image narrow = scene.light({64, 128});
    int unlike = 0;
    for (int i = 0; i < 64 * 128; ++i) {
        unlike += apart(pixel(wide, i % 64 - 32, i / 64 - 64),
                        pixel(narrow, i % 64 - 32, i / 64 - 64)) > 0.05
                      ? 1
                      : 0;
    }
    EXPECT_GT(total_light(narrow).r, 500);
    EXPECT_LT(unlike, 12); // An edge may round to the other pixel.

    scene.effect.emitters[0].children[0].renderers[0]["detail"] = Quantity::constant(200);
    scene.apply();
    const Image thinned = scene.light({1024, 128});
    EXPECT_FALSE(thinned.pixels == wide.pixels);
    EXPECT_NEAR(total_light(thinned).r / total_light(wide).r, 1, 0.12);
}

TEST(Trees, BendDownwind) {
    const auto right_edge = [](std::string_view modules) {
        return lit_box(Scene{crowd(1, sapling, modules, R"("size": 2)",
                                   R"("renderers": [{"type": "foliage", "lit": 0}])"),
                             metre_pixels}
                           .play_to(0.1)
                           .light({256, 256}))
            .z;
    };
    EXPECT_GT(right_edge(R"({"type": "wind", "velocity": [30, 0, 0]})"), right_edge("") + 2);
}

TEST(Trees, TooManyBranchesAreRefusedBeforeAnyMemoryIsTaken) {
    EXPECT_THAT(
        to_string(
            compile(make_effect(crowd(
                        1, R"({"type": "tree", "levels": 8, "twigs": 32, "leaves": 1024})", "")))
                .error()),
        testing::HasSubstr("emitters[0].shape: each birth makes a whole tree of"));
    EXPECT_FALSE(compile(make_effect(crowd(5000, R"({"type": "tree"})", ""))));
}

} // namespace
} // namespace mote::test
