#include "support/scene.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

/// Returns the particles just after they spawn.
Particles launched(std::string_view shape, std::string_view scale, std::string_view initial,
                   const Folder& folder = {}) {
    return Scene{
        folder,
        fmt::format(
            R"({{"spawn": [{{"type": "burst", "count": 200}}], "shape": {}, "scale": {}, "initial": {{{}}}}})",
            shape, scale, initial),
        R"("step_rate": 10000)"}
        .play_to(1e-4)
        .particles();
}

TEST(ScaledEmitters, ANegativeScaleMirrorsTheLaunchWithTheShape) {
    constexpr std::string_view initial = R"("speed": 2, "spread": 20, "velocity": [1, 2, 3])";
    for (const char* shape : {R"({"type": "cone"})", R"({"type": "hemisphere"})"}) {
        const Particles plain = launched(shape, "[1, 1, 1]", initial);
        for (const glm::vec3 mirror : {glm::vec3{-1, 1, 1}, {1, -1, 1}, {-1, -1, -1}}) {
            const Particles mirrored =
                launched(shape, fmt::format("[{}, {}, {}]", mirror.x, mirror.y, mirror.z), initial);
            for (std::size_t i = 0; i < plain.size(); ++i) {
                ASSERT_LT(distance_between(mirrored.at(i).position, plain[i].position * mirror),
                          1e-5);
                ASSERT_LT(distance_between(mirrored.at(i).velocity, plain[i].velocity * mirror),
                          1e-5);
            }
        }
    }
}

TEST(ScaledEmitters, LaunchAlongTheNormalsOfTheStretchedShape) {
    const Folder folder;
    folder.write("slope.obj", "v 0 1 0\nv 0 1 1\nv 1 0 0\nf 1 2 3\n");
    for (const ParticleRecord& p : launched(R"({"type": "mesh_surface", "mesh": "slope.obj"})",
                                            "[4, 1, 1]", R"("speed": 1)", folder)) {
        ASSERT_LT(distance_between(p.velocity, glm::normalize(glm::dvec3{1, 4, 0})), 1e-5);
    }

    constexpr std::string_view shell = R"({"type": "sphere", "thickness": 0})";
    const glm::vec3 radii{-4, 1, 0.5};
    for (const ParticleRecord& p : launched(shell, "[-4, 1, 0.5]", R"("speed": 1)")) {
        ASSERT_LT(distance_between(p.velocity, glm::normalize(p.position / (radii * radii))), 1e-3);
    }
    for (const ParticleRecord& p :
         launched(shell, R"([4, 1, 0.5], "scale_normals": false)", R"("speed": 1)")) {
        ASSERT_LT(distance_between(p.velocity, p.position / glm::abs(radii)), 1e-3);
    }
}

TEST(ScaledEmitters, APathsLaunchStaysAlongIt) {
    for (const ParticleRecord& p : launched(R"({"type": "path", "points": [[0, 0, 0], [1, 1, 0]]})",
                                            "[4, 1, 1]", R"("speed": 1)")) {
        ASSERT_LT(distance_between(p.velocity, glm::normalize(glm::dvec3{4, 1, 0})), 1e-3);
    }
}

} // namespace
} // namespace mote::test
