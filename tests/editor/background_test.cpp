#include "editor/editor_driver.hpp"
#include "support/images.hpp"

#include <fmt/format.h>

#include <random>

namespace mote::test {
namespace {

class BackgroundCompiling : public EditorDriver {
protected:
    /// Returns a module that gives the particles one colour. No driver has its shaders cached.
    static std::string paint_module(std::string_view color) {
        return fmt::format(
            R"(/* {{"id": "paint", "stage": "material", "description": "", "parameters": []}} */
void apply(Parameters self, inout SurfacePixel pixel) {{
    pixel.color.rgb = {} * 1.000{};
}})",
            color, std::random_device{}() % 10000);
    }

    [[nodiscard]] glm::vec3 centre() const { return pixel(screen_now("viewport/image", 0), 9, -9); }
};

TEST_F(BackgroundCompiling, TheOldVersionPlaysWhileAModuleCompilesAndStaysIfItFails) {
    folder.write("paint.glsl", paint_module("vec3(1.0, 0.0, 0.0)"));
    folder.write("a.json", effect_text(single_particle(R"({"type": "paint"})", R"("size": 3)",
                                                       R"("renderers": [{"type": "billboard"}])"),
                                       R"("module_files": ["paint.glsl"], "duration": 99,
                                "camera": {"position": [0, 0, 9], "target": [0, 0, 0]})"));
    launch("a.json --allow-modules");
    keys("h");
    await("the red particle", [&] { return centre().r > 2 * centre().g + 0.1; });

    folder.write("paint.glsl", paint_module("vec3(0.0, 1.0, 0.0)"));
    await("the indicator", [&] { return find("viewport/loading").has_value(); });
    const int first = frames_drawn();
    await("another frame", [&] { return frames_drawn() > first; });
    EXPECT_GT(centre().r, 2 * centre().g) << "the old version is still drawn";
    await("the green particle", [&] { return centre().g > 2 * centre().r + 0.1; });

    folder.write("paint.glsl", paint_module("nonsense"));
    await("the error", [&] { return find("viewport/hint").has_value(); });
    EXPECT_GT(centre().g, 2 * centre().r);

    keys("space ctrl+p");
    enter("overdraw");
    await_idle();
    EXPECT_TRUE(shows("overdraw figures"));
    EXPECT_FALSE(shows("viewport/loading"));
    quit();
}

} // namespace
} // namespace mote::test
