#include "export/writers/image_writer.hpp"
#include "support/images.hpp"

#include <gtest/gtest.h>

namespace mote::test {
namespace {

/// Writes a texture whose left and right halves each have one value.
void write_halves(const Folder& folder, const char* name, glm::vec4 left, glm::vec4 right) {
    folder.write(name, encode_data_png({{4, 1}, {left, left, right, right}}).value());
}

TEST(BakedPasses, EmissionGlowsWhereTheSpriteIsClearAndTakesAChannelAndAGradient) {
    const Folder folder;
    write_halves(folder, "clear.png", glm::vec4{0}, glm::vec4{0});
    write_halves(folder, "heat.png", {1, 0.2, 0, 1}, {1, 0.6, 0, 1});
    const Image image = render_emitters(
        square_billboard("[0, 0, 0]", "[1, 1, 1, 0.5]", R"("blend": "alpha", "texture": "clear.png",
        "emission_map": "heat.png", "emission_channel": "green", "emission_color": [4, 4, 4, 1],
        "emission_gradient": {"curve": [[0, [0, 0, 0, 1]], [1, [0, 0.5, 1, 1]]]})"),
        folder);
    EXPECT_LT(distance_between(pixel(image, -8, 0), {0, 0.2, 0.4}), 0.01);
    EXPECT_LT(distance_between(pixel(image, 8, 0), {0, 0.6, 1.2}), 0.01);
}

TEST(BakedPasses, ADepthMapMovesEachPixelInFrontOfTheSceneOrBehindIt) {
    const Folder folder;
    write_halves(folder, "white.png", glm::vec4{1}, glm::vec4{1});
    write_halves(folder, "depth.png", {0, 0, 0, 1}, glm::vec4{1});
    const auto shown = [&](const char* scale) {
        const Image image = render_emitters(
            square_billboard("[0, 0, -4]", "[0, 0, 1, 1]", R"("blend": "cutout")", 40) + "," +
                square_billboard(
                    "[0, 0, 0]", "[1, 0, 0, 1]",
                    std::string{
                        R"("blend": "alpha", "texture": "white.png", "depth_map": "depth.png", "depth_scale": )"} +
                        scale),
            folder);
        return glm::vec2{pixel(image, -8, 0).r, pixel(image, 8, 0).r};
    };
    EXPECT_EQ(shown("0.5"), glm::vec2(1, 0));
    EXPECT_EQ(shown("0.3"), glm::vec2(1, 1));
}

} // namespace
} // namespace mote::test
