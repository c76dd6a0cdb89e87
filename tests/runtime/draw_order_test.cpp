#include "runtime/game.hpp"
#include "support/images.hpp"
#include "support/particles.hpp"

#include <fmt/format.h>
#include <glm/ext.hpp>

#include <random>

namespace mote::test {
namespace {

std::string alpha_square(std::string_view color, int layer = 0, int size = 4) {
    return square_billboard("[0, 0, 0]", color,
                            fmt::format(R"("blend": "alpha", "layer": {})", layer), size);
}

TEST_F(Game, ANearInstanceHidesAFarOneWhateverTheirLayers) {
    play_at(load_preset("explosion"), at(0, -2, -30));
    run(0.4);
    EXPECT_GT(total_radiance(frame()).r, 1);
    load(alpha_square("[0, 0, 0, 1]", -5, 20)).play();
    run(0.05);
    EXPECT_EQ(total_radiance(frame()).r, 0);
}

TEST_F(Game, LayersOrderTheRenderersOfOneInstance) {
    load(square_billboard("[0, 0, -3]", "[1, 0, 0, 1]", R"("blend": "alpha", "layer": 1)", 4) +
         "," + alpha_square("[0, 0, 1, 1]"))
        .play();
    run(0.05);
    EXPECT_LT(distance_between(pixel(frame(), 0, 0), {1, 0, 0}), 1e-5);
}

TEST_F(Game, AnInstanceIsOrderedByItsOwnDistanceAndNotByAnothersOfItsEffect) {
    const EffectRef red = load(alpha_square("[1, 0, 0, 1]"));
    play_at(red, at(0, 0, -10));
    play_at(red, at(3.5, 0, 4));
    load(alpha_square("[0, 0, 1, 1]")).play();
    run(0.05);
    const Image image = frame();
    EXPECT_LT(distance_between(pixel(image, 0, 0), {0, 0, 1}), 1e-5);
    EXPECT_LT(distance_between(pixel(image, 45, 0), {1, 0, 0}), 1e-5);
}

TEST_F(Game, BatchedInstancesBlendAsIfDrawnOneByOneFromFarToNear) {
    // Each effect is a square of one blend mode. The test blends them again on the CPU.
    const std::array<glm::vec3, 3> colors{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const std::array effects{
        load(alpha_square("[1, 0, 0, 0.5]", 3, 12)), load(alpha_square("[0, 1, 0, 0.5]", 0, 12)),
        load(square_billboard("[0, 0, 0]", "[0, 0, 1, 0.5]", R"("blend": "additive")", 12))};
    look({0, 0, 10'000}, glm::vec3{0}, glm::ortho(-48.0F, 48.0F, -48.0F, 48.0F, 0.0F, 2e4F));
    std::mt19937 random{16};
    std::vector<std::pair<glm::ivec2, std::size_t>> far_to_near;
    for (int rank = 0; rank < 60; ++rank) {
        const glm::ivec2 centre = glm::ivec2{random() % 64, random() % 64} - 32;
        const std::size_t effect = random() % 3;
        far_to_near.emplace_back(centre, effect);
        play_at(effects.at(effect), glm::translate(glm::mat4{1}, glm::vec3{centre, 10 * rank}));
    }
    run(0.05);
    Image image;
    EXPECT_LT(cost_of([&] { image = frame(); }).draws, 40U);
    for (int place = 0; place < 80 * 80; ++place) {
        const glm::ivec2 corner = glm::ivec2{place % 80, place / 80} - 40;
        glm::vec3 wanted{0};
        for (const auto& [centre, effect] : far_to_near) {
            const glm::vec2 offset = glm::abs(glm::vec2{corner - centre} + 0.5F);
            if (std::max(offset.x, offset.y) < 6) {
                wanted = wanted * (effect == 2 ? 1 : 0.5F) + 0.5F * colors.at(effect);
            }
        }
        ASSERT_LT(distance_between(pixel(image, corner.x, corner.y), wanted), 1e-3) << place;
    }
}

TEST_F(Game, ASortGroupInterleavesTheParticlesOfTwoEmitters) {
    // From far to near the squares are red, blue, red and blue.
    const auto centre_with = [&](std::string_view keys) {
        const auto squares = [&](std::string_view color, int z) {
            return particle_burst(
                2, shape_from_expression(fmt::format("vec3(0, 0, {} + 2 * id)", z)), "",
                fmt::format(R"("size": 2, "color": {})", color),
                fmt::format(
                    R"("renderers": [{{"type": "billboard", "profile": "square", "blend": "alpha"{}}}])",
                    keys));
        };
        const InstanceRef instance =
            load(squares("[1, 0, 0, 0.5]", 0) + "," + squares("[0, 0, 1, 0.5]", 1)).play();
        run(0.05);
        const glm::vec3 centre = pixel(frame(), 0, 0);
        instance.destroy();
        return centre;
    };
    EXPECT_LT(distance_between(centre_with(""), {0.1875, 0, 0.75}), 1e-4);
    EXPECT_LT(distance_between(centre_with(R"(, "sort_group": 1)"), {0.3125, 0, 0.625}), 1e-4);
}

TEST_F(Game, DistortionWarpsOnlyWhatIsBehindIt) {
    const EffectRef haze = load(square_billboard("[0, 0, 0]", "[1, 1, 1, 1]",
                                                 R"("blend": "distort", "distortion": 0.5)", 12));
    load(square_billboard("[0, 0, 0]", "[1, 1, 1, 1]",
                          R"("blend": "alpha", "texture": "builtin:checks")", 4))
        .play();
    run(0.05);
    const Image plain = frame(0.25);
    const InstanceRef instance = play_at(haze, at(0, 0, -2));
    run(0.05);
    EXPECT_LT(relative_difference(plain, frame(0.25)), 1e-5);
    instance.teleport(glm::value_ptr(at(0, 0, 2)));
    instance.seek(0);
    run(0.05);
    EXPECT_GT(relative_difference(plain, frame(0.25)), 0.02);
}

} // namespace
} // namespace mote::test
