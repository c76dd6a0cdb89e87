#include "support/images.hpp"
#include "support/particles.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

TEST(Meshes, ThirdPartyMeshesServeAsShapesCollidersAndParticlesAtAnySize) {
    const auto samples = std::filesystem::path{MOTE_SOURCE_DIR} / "../shared/samples/meshes";
    if (!std::filesystem::exists(samples)) {
        GTEST_SKIP() << "there are no sample meshes beside the project";
    }
    for (const auto& file : std::filesystem::directory_iterator{samples}) {
        if (file.path().extension() == ".bin") {
            continue; // The buffer of a .gltf.
        }
        const std::string mesh = fmt::format(R"("mesh": "{}")", file.path().filename().string());
        SCOPED_TRACE(mesh);
        const auto play = [&](const std::string& emitters) {
            return Scene{make_effect(emitters,
                                     R"("camera": {"position": [3, 4, 5], "target": [0, 0, 0]})",
                                     samples),
                         DrawPath::Auto, samples};
        };
        Scene scene = play(fmt::format(R"(
            {{"id": "skin", "spawn": [{{"type": "burst", "count": 4000}}], "shape": {{"type": "mesh_surface", {0}, "fit": 2}}, "initial": {{"speed": 0}}}},
            {{"id": "rain", "spawn": [{{"type": "burst", "count": 4000}}], "shape": {{"type": "sphere", "radius": 2, "thickness": 0}},
             "initial": {{"speed": -12, "spread": 20}}, "modules": [{{"type": "mesh_collider", {0}, "fit": 2, "on_hit": "die"}}]}},
            {{"spawn": [{{"type": "burst", "count": 1}}], "initial": {{"size": 2, "speed": 0}}, "renderers": [{{"type": "mesh", {0}}}]}})",
                                       mesh));
        scene.play_to(0.3);
        double furthest = 0;
        for (const ParticleRecord& particle : scene.particles("skin")) {
            const glm::vec3 out = glm::abs(particle.position);
            furthest = std::max({furthest, double{out.x}, double{out.y}, double{out.z}});
        }
        EXPECT_NEAR(furthest, 0.97, 0.031);
        EXPECT_LT(scene.slice("rain").alive, 3950U);
        const Image image = scene.render_hdr({48, 48});
        EXPECT_GT(total_radiance(image).g, 0.1);
        EXPECT_EQ(pixel(image, 20, 20).g, 0);
    }
}

} // namespace
} // namespace mote::test
