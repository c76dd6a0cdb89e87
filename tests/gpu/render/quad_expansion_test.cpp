#include "support/gpu.hpp"
#include "support/images.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

class QuadsWithoutGeometryShaders : public testing::Test {
protected:
    void TearDown() override { gpu().uses_geometry_shaders = true; }

    static std::ptrdiff_t merged_programs() {
        return std::ranges::count_if(gpu().programs(), [](const auto& entry) {
            const ProgramSource& source = entry.first;
            return source.size() == 2 &&
                   source.front().text.find("#define EXPANDS_IN_VERTEX_SHADER") !=
                       std::string::npos;
        });
    }

    static void expect_the_same_image(std::string_view renderers, DrawPath path = DrawPath::Auto,
                                      std::optional<AuxiliaryPass> pass = {}) {
        const Effect effect = make_effect(
            fmt::format(R"({{"spawn": [{{"type": "rate", "rate": 40}}], "renderers": [{}],
                "initial": {{"speed": 40, "spread": 70, "size": 6, "color": {{"min": [0, 0, 0, 0.3], "max": [1, 1, 1, 1]}}}}}})",
                        renderers),
            pixel_per_metre_camera);
        const auto image_with = [&](bool geometry_shaders) {
            gpu().uses_geometry_shaders = geometry_shaders;
            return Scene{effect, path}.play_to(0.5).render_hdr(
                test_image_size, {.draws_scene = false, .auxiliary_pass = pass});
        };
        const Image wanted = image_with(true);
        const std::ptrdiff_t before = merged_programs();
        EXPECT_GT(glm::length(total_radiance(wanted)), 1) << renderers;
        EXPECT_LT(relative_difference(wanted, image_with(false)), 1e-4) << renderers;
        EXPECT_GT(merged_programs(), before) << renderers;
    }
};

TEST_F(QuadsWithoutGeometryShaders, SpritesAreTheSame) {
    expect_the_same_image(R"({"type": "billboard", "motion_blur": 3})");
    expect_the_same_image(R"({"type": "billboard", "motion_blur": 3})", DrawPath::Billboard);
    expect_the_same_image(
        R"({"type": "billboard", "blend": "alpha", "texture": "builtin:banner", "lit": 0.5})");
    expect_the_same_image(R"({"type": "billboard", "blend": "alpha", "sort_group": 1},
                             {"type": "line_sprite", "sort_group": 1})");
}

TEST_F(QuadsWithoutGeometryShaders, StripsAndLiquidsAreTheSame) {
    expect_the_same_image(R"({"type": "trail", "width": 3})");
    expect_the_same_image(R"({"type": "ribbon", "texture": "builtin:checks"})", DrawPath::Auto,
                          AuxiliaryPass::MotionVectors);
    expect_the_same_image(R"({"type": "liquid_surface"})");
}

} // namespace
} // namespace mote::test
