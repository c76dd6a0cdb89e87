#include "editor/viewport/preview.hpp"
#include "geometry/builtin_geometry.hpp"
#include "import/fracture/fracture.hpp"
#include "support/crowds.hpp"
#include "support/gpu.hpp"
#include "support/pictures.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

constexpr std::string_view block = R"({"type": "fracture", "pieces": 30})";

TEST(Pieces, StandWholeUntilTheirTimeAndLookLikeTheMesh) {
    const std::string view =
        R"("camera": {"position": [3, 2, 4], "target": [0, 0, 0]}, "stage": {"sky": "day"})";
    Scene scene{
        crowd(1, block, R"({"type": "gravity"}, {"type": "shatter", "time": 0.5})", R"("mass": 80)",
              R"("renderers": [{"type": "pieces", "inner_color": [0, 9, 0, 1], "inner_glow": 1}])"),
        view};
    Scene mesh{
        lone("", R"("size": 2)", R"("renderers": [{"type": "mesh", "mesh": "builtin:cube"}])"),
        view};
    const Image whole = mesh.play_to(0.5).light(picture_size);
    const Image standing = scene.play_to(0.5).light(picture_size);
    int unlike = 0;
    for (std::size_t i = 0; i < whole.pixels.size(); ++i) {
        unlike += apart(whole.pixels[i], standing.pixels[i]) > 1e-3 ? 1 : 0;
    }
    EXPECT_LE(unlike, 2);

    const Particles pieces = scene.particles();
    EXPECT_NEAR(30 * mean_of(pieces, [](auto& p) { return p.mass; }), 80, 1e-3);
    EXPECT_NEAR(mean_of(pieces, [](auto& p) { return p.mass * p.position.x; }), 0, 1e-4);
    for (const ParticleRecord& piece : scene.play_to(31.0 / 60).particles()) {
        EXPECT_GT(glm::dot(piece.velocity, glm::normalize(piece.position)), 1.8);
        EXPECT_LT(piece.orientation.w, 0.99995);
    }
    const glm::dvec3 light = total_light(scene.play_to(0.7).light(picture_size));
    EXPECT_GT(light.g, 2 * light.r);
}

TEST(Pieces, BreakTogetherOnATriggerOrAHitButNotANearMiss) {
    const auto moving = [](Scene& scene) {
        return std::ranges::count_if(scene.particles(),
                                     [](auto& p) { return p.velocity != glm::vec3{0}; });
    };
    Scene called{crowd(
        1, block, R"({"type": "shatter", "trigger": "now"})", "",
        R"("children": [{"id": "dust", "spawn": [{"type": "on_shatter", "count": 2}], "initial": {"lifetime": 9}}])")};
    EXPECT_EQ(moving(called.play_to(2)), 0);
    called.simulation().call({}, {"now", {}, {0, 1, 0}});
    EXPECT_EQ(moving(called.play_to(2 + 1.0 / 60)), 30);
    EXPECT_EQ(called.play_to(3).particles("dust").size(), 60U);

    // The second passes within the cube's bounding sphere.
    for (const double aside : {0.9, 1.2}) {
        Scene shot{crowd(1, block, R"({"type": "shatter", "emitter": "bullet"})") + ", " +
                   lone("", R"("velocity": [100, 0, 0])",
                        fmt::format(R"("id": "bullet", "position": [-20, 0, {}])", aside))};
        EXPECT_EQ(moving(shot.play_to(11.0 / 60)), 0);
        EXPECT_EQ(moving(shot.play_to(12.0 / 60)), aside < 1 ? 30 : 0);
    }
}

TEST(Pieces, BounceAndSettleOnTheFloorWithoutSinking) {
    Scene scene{crowd(
        1, block,
        R"({"type": "gravity"}, {"type": "shatter", "time": 0}, {"type": "plane_collider", "bounce": 0.3, "friction": 0.6})",
        "",
        R"("position": [0, 2, 0], "children": [{"id": "dust", "spawn": [{"type": "on_collision", "count": 1}], "initial": {"lifetime": 99}}])")};
    const Pieces shapes = fracture(make_builtin_model("builtin:cube").value(), {30, 1}).value();
    const Particles born = scene.play_to(1.0 / 60).particles();
    const auto lowest_of = [&](const ParticleRecord& piece) {
        double lowest = 1e9;
        for (const Vertex& vertex : shapes[piece.birth].inner) {
            lowest = std::min(lowest, axis_of(piece, vertex.position + glm::vec3{0, 2, 0} -
                                                         born[piece.birth].position)
                                          .y);
        }
        for (const Vertex& vertex : shapes[piece.birth].outer) {
            lowest = std::min(lowest, axis_of(piece, vertex.position + glm::vec3{0, 2, 0} -
                                                         born[piece.birth].position)
                                          .y);
        }
        return piece.position.y + lowest;
    };
    for (int step = 20; step <= 420; step += 20) {
        for (const ParticleRecord& piece : scene.play_to(step / 60.0).particles()) {
            ASSERT_GT(lowest_of(piece), -1e-3) << step;
        }
    }
    const Particles settled = scene.particles();
    for (const ParticleRecord& piece : scene.play_to(8).particles()) {
        EXPECT_LT(lowest_of(piece), 0.012);
        EXPECT_EQ(piece.position, settled[piece.birth].position);
        EXPECT_EQ(piece.orientation, settled[piece.birth].orientation);
    }
    EXPECT_GE(scene.slice("dust").alive, 30U);
    EXPECT_LT(mean_of(scene.particles("dust"), [](auto& p) { return std::abs(p.position.y); }),
              1e-4);
}

TEST(Pieces, ComeToRestOnHills) {
    Scene scene{crowd(
        1, block,
        R"({"type": "gravity"}, {"type": "shatter", "time": 0.2}, {"type": "height_collider", "bounce": 0.3, "friction": 0.7})",
        "", R"("position": [0, 3, 0])")};
    ASSERT_EQ(scene.play_to(12).particles().size(), 30U);
    for (const ParticleRecord& piece : scene.particles()) {
        EXPECT_EQ(piece.velocity, glm::vec3{0}) << piece.birth;
    }
}

TEST(Pieces, TheEditorCutsThemWithoutWaitingAndShowsProgress) {
    editor::Preview preview{gpu()};
    preview.show(make_effect(crowd(
                     1, R"({"type": "fracture", "mesh": "builtin:sphere", "pieces": 900})", "")),
                 {}, ModuleFiles::Refuse);
    preview.advance(0, 1);
    EXPECT_TRUE(preview.fracturing());
    EXPECT_FALSE(preview.at_rest());

    // An edit calls the first off.
    preview.show(make_effect(crowd(1, R"({"type": "fracture", "mesh": "builtin:cone"})", "")), {},
                 ModuleFiles::Refuse);
    while (preview.starting()) {
        preview.advance(0, 1);
    }
    EXPECT_FALSE(preview.fracturing());
    ASSERT_EQ(preview.faults().size(), 1U);
    EXPECT_NE(preview.faults()[0].cause.find("the mesh is open"), std::string::npos);
}

} // namespace
} // namespace mote::test
