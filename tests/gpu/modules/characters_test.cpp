#include "assets/baked_character.hpp"
#include "geometry/skinning.hpp"
#include "support/asset_files.hpp"
#include "support/characters.hpp"
#include "support/images.hpp"
#include "support/playback.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <numbers>

namespace mote::test {
namespace {

class Characters : public testing::Test {
protected:
    Characters() { folder.write("two.motecharacter", bake(two_squares())); }

    /// The view is along -Z, with ten pixels to a metre.
    Scene play(std::string_view emitters, std::string_view character) {
        return {
            folder, emitters,
            fmt::format(
                R"("loop": false, "camera": {{"position": [0, 0, 50], "target": [0, 0, 0], "height": 6.4}},
                                                 "character": {{"mesh": "two.motecharacter", {}}})",
                character)};
    }

    /// Returns a burst from the surface. Its particles stay where they are, unless they inherit
    /// velocity.
    static std::string surface_burst(double time, std::string_view shape = "",
                                     double inherits = 0) {
        return fmt::format(
            R"({{"spawn": [{{"type": "burst", "count": 4000, "time": {}}}], "inherit": {{"velocity": {}}},
                               "shape": {{"type": "character_surface", "use_colors": true{}}}, "initial": {{"lifetime": 9}}}})",
            time, inherits, shape);
    }

    Folder folder;
};

TEST_F(Characters, TheSurfaceGivesItsPositionVelocityAndColourAtTheMomentOfABirth) {
    Scene scene = play(surface_burst(0.255, "", 1), R"("clip": "slide", "speed": 2, "scale": 1.5)");
    const Particles particles = scene.play_to(0.4).particles();
    ASSERT_EQ(particles.size(), 4000U);
    for (const ParticleRecord& particle : particles) {
        const bool on_arm = particle.position.x > 0.5;
        ASSERT_LT(distance_between(particle.velocity, {0, 0, on_arm ? 6 : 0}), 1e-3);
        ASSERT_NEAR(particle.position.z, on_arm ? 6 * 0.4 : 0, 1e-3);
        const glm::dvec3 color = !on_arm                      ? glm::dvec3{1, 0, 0}
                                 : particle.position.y > 0.75 ? glm::dvec3{0, 1, 0}
                                                              : glm::dvec3{0, 0, 1};
        ASSERT_LT(distance_between(particle.color, color), 1e-3);
    }
}

TEST_F(Characters, SpawningFollowsTheAreaOfAMorphedSurface) {
    Scene scene = play(surface_burst(1.5), R"("clip": "stretch", "loop": false)");
    const Particles particles = scene.play_to(1.6).particles();
    ASSERT_EQ(particles.size(), 4000U);
    // Each metre of the right square has a quarter of the area. Four deviations are 0.027.
    for (const int metre : {0, 1, 2}) {
        EXPECT_NEAR(mean_of(particles,
                            [&](const ParticleRecord& p) {
                                return p.position.x > 0.5 && std::floor(p.position.y) == metre;
                            }),
                    0.25, 0.027);
    }
}

TEST_F(Characters, BlendedWeightsMatchTheCpuOnTheBuiltInFigureAndRepeat) {
    Scene scene{surface_burst(0.6) +
                    R"(, {"spawn": [{"type": "rate", "rate": 300}], "inherit": {"velocity": 1},
                                           "shape": {"type": "character_surface", "use_colors": true}, "initial": {"lifetime": 9}})",
                R"("character": {"clip": "run"})"};
    expect_repeatable(scene, 1);
    const auto figure = FileAssets{{}}.character("builtin:figure").value();
    const std::vector<Triangle> triangles =
        posed_triangles(*figure, pose_of(*figure, figure->find_clip("run"), 0.6F));
    const Particles particles = scene.particles();
    ASSERT_EQ(particles.size(), 4000U);
    for (const ParticleRecord& particle : std::span{particles}.first(60)) {
        const glm::vec3 at = particle.position;
        EXPECT_TRUE(std::ranges::any_of(triangles, [&](const Triangle& t) {
            return area_of({at, t[0], t[1]}) + area_of({at, t[1], t[2]}) +
                       area_of({at, t[2], t[0]}) <
                   1.01F * area_of(t);
        }));
    }
    // The clip hides the sword, which then has no area.
    glm::dvec4 weighted_centre{0};
    for (const Triangle& t : triangles) {
        weighted_centre += glm::dvec4{(t[0] + t[1] + t[2]) / 3.0F, 1} * double{area_of(t)};
    }
    for (const int axis : {0, 1, 2}) {
        EXPECT_NEAR(mean_of(particles, [&](const ParticleRecord& p) { return p.position[axis]; }),
                    weighted_centre[axis] / weighted_centre.w, axis == 1 ? 0.03 : 0.015);
    }
}

constexpr std::string_view drawn_character =
    R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 9},
    "renderers": [{"type": "character", "lit": 0, "dissolve_amount": 0.3, "dissolve_edge": 0.2, "dissolve_color": [0, 0, 9, 1]}]})";

TEST_F(Characters, TheEdgeOfADissolveSpawnsWhereTheRendererCutsTheSurface) {
    const std::string emitters =
        surface_burst(0.1, R"(, "dissolve_amount": 0.3, "dissolve_edge": 0.2)") + ',' +
        std::string{drawn_character};
    Scene straight = play(emitters, R"("dissolve_direction": [0, 1, 0], "dissolve_noise": 0)");
    EXPECT_EQ(straight.play_to(0.2).particles().size(), 4000U);
    for (const ParticleRecord& particle : straight.particles()) {
        ASSERT_NEAR(particle.position.y, 0.4, 0.1001);
    }
    const Image image = straight.render_hdr(test_image_size);
    EXPECT_EQ(visible_bounds(image), glm::ivec4(-10, 3, 20, 10));
    EXPECT_EQ(pixel(image, -5, 8), glm::vec3(1, 0, 0));
    EXPECT_GT(pixel(image, 15, 7).g, 0.9);
    EXPECT_NEAR(pixel(image, -5, 3).b, 9 * 0.75 * 0.75, 0.01);

    Scene noisy = play(emitters, R"("dissolve_noise": 1, "dissolve_noise_size": 0.5)");
    const Image fine = noisy.play_to(0.2).render_hdr({640, 640});
    const auto is_drawn = [&](const ParticleRecord& p) {
        return pixel(fine, static_cast<int>(std::floor(100 * p.position.x)),
                     static_cast<int>(std::floor(100 * p.position.y))) != glm::vec3{0};
    };
    EXPECT_GT(noisy.particles().size(), 3900U);
    EXPECT_GT(mean_of(noisy.particles(), is_drawn), 0.98);
}

TEST_F(Characters, ATextureCanOrderTheDissolve) {
    folder.write("order.tga", tga_file(2, {{0, 0, 0}, {255, 255, 255}}));
    Scene scene = play(surface_burst(0.1, R"(, "dissolve_amount": 0.3, "dissolve_edge": 0.2)"),
                       R"("dissolve_noise": 1, "dissolve_texture": "order.tga")");
    EXPECT_GT(scene.play_to(0.2).particles().size(), 3900U);
    // The grey rises from 0 to 1 between the pixels' centres, at U = 0.25 and 0.75.
    for (const ParticleRecord& particle : scene.particles()) {
        ASSERT_NEAR(glm::fract(particle.position.x), 0.45, 0.0501);
    }
}

TEST_F(Characters, TheRendererDrawsThePoseBetweenSteps) {
    Scene scene = play(
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 9, "color": [0.5, 0.5, 0.5, 1]},
                           "renderers": [{"type": "character", "lit": 0, "use_colors": false}]})",
        R"("clip": "stretch", "speed": 30)");
    scene.simulation().play_to({}, 0.5);
    const Image image = scene.render_hdr(test_image_size);
    EXPECT_EQ(visible_bounds(image), glm::ivec4(-10, 0, 20, 15));
    EXPECT_EQ(pixel(image, 15, 12), glm::vec3{0.5});
}

TEST_F(Characters, AnEmitterFollowsItsBoneAndAMissingBoneIsTheOrigin) {
    const auto attached = [](std::string_view bone) {
        return single_particle(
            "", "",
            fmt::format(R"("id": "{0}", "bone": "{0}", "position": [2, 0, 0], "space": "local")",
                        bone));
    };
    Scene scene = play(attached("arm") + ',' + attached("wing") + R"(,
        {"id": "thrown", "bone": "arm", "position": [2, 0, 0], "spawn": [{"type": "burst", "count": 1, "time": 0.508}], "inherit": {"velocity": 1}})",
                       R"("clip": "turn")");
    scene.play_to(2.0 / 3);
    EXPECT_LT(distance_between(scene.only_particle("arm").position, {2, std::sqrt(3), 0}), 1e-4);
    EXPECT_LT(distance_between(scene.only_particle("wing").position, {2, 0, 0}), 1e-6);
    const double angle = 0.508 * std::numbers::pi / 2;
    EXPECT_LT(distance_between(scene.only_particle("thrown").velocity,
                               std::numbers::pi * glm::dvec3{-std::sin(angle), std::cos(angle), 0}),
              0.01);
}

TEST_F(Characters, TheBoneShapeSpawnsAlongALimbWithItsVelocity) {
    Scene scene = play(R"({"spawn": [{"type": "burst", "count": 500}], "inherit": {"velocity": 1},
                           "shape": {"type": "bone", "from": "root", "to": "arm", "radius": 0.25}})",
                       R"("clip": "slide")");
    const Particles particles = scene.play_to(0.5).particles();
    EXPECT_NEAR(mean_of(particles, [](const ParticleRecord& p) { return p.position.x; }), 0.5,
                0.05);
    for (const ParticleRecord& particle : particles) {
        ASSERT_NEAR(particle.velocity.z, 2 * particle.position.x, 1e-3);
        ASSERT_NEAR(
            std::hypot(particle.position.y, particle.position.z - 0.5 * particle.velocity.z), 0.25,
            1e-3);
    }
}

TEST_F(Characters, AColliderOnABoneKnocksAParticleAway) {
    for (
        const char* collider :
        {R"({"type": "sphere_collider", "bone": "arm", "position": [0, 1, 0], "radius": 0.2, "bounce": 1})",
         R"({"type": "plane_collider", "bone": "arm", "position": [0, 0, 0.2], "normal": [0, 0, 1], "bounce": 1})"}) {
        Scene scene =
            play(single_particle(collider, "", R"("position": [1, 1, 1])"), R"("clip": "slide")");
        // It meets the particle at 0.4 s, and sends it off at twice its own speed.
        EXPECT_LT(distance_between(scene.play_to(0.9).only_particle().position, {1, 1, 3}), 1e-2)
            << collider;
    }
}

TEST_F(Characters, ABeamRunsBetweenBones) {
    Scene scene = play(
        R"({"spawn": [{"type": "burst", "count": 1}], "position": [-2, -2, 0], "initial": {"lifetime": 9, "size": 0.2},
        "renderers": [{"type": "beam", "profile": "square", "start_bone": "arm", "end_bone": "arm", "end": [2, 0, 0]}]})",
        R"("clip": "turn", "loop": false)");
    EXPECT_EQ(visible_bounds(scene.play_to(1.5).render_hdr(test_image_size)),
              glm::ivec4(9, 0, 11, 20));
}

} // namespace
} // namespace mote::test
