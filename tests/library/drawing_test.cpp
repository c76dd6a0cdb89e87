#include "editor/document/presets.hpp"
#include "editor/viewport/preview.hpp"
#include "export/export.hpp"
#include "library/game.hpp"
#include "support/gpu.hpp"
#include "support/pictures.hpp"

#include <glm/ext.hpp>

namespace mote::test {
namespace {

TEST_F(Game, BlendsWithTheGamesPictureAndHidesBehindItsDepthHoweverThatIsKept) {
    load(card("[0, 0, 0]", "[1, 0, 0, 0.5]", R"("blend": "alpha")", 4)).play();
    load(card("[0, 0, 1]", "[0.5, 1, 1, 1]", R"("blend": "multiply")", 2)).play();
    run(0.1);
    const glm::mat4 usual = glm::make_mat4(view.projection);
    for (const bool reversed : {false, true}) {
        view.depth_zero_to_one = reversed;
        look({0, 0, 10}, glm::vec3{0},
             reversed ? glm::perspectiveZO(glm::radians(45.0F), 1.0F, 500.0F, 0.5F) : usual);
        const Image picture = frame(0.5, 9.5);
        EXPECT_LT(apart(pixel(picture, -4, 0), {0.375, 0.25, 0.25}), 1e-4)
            << "both effects, the nearer over the further";
        EXPECT_LT(apart(pixel(picture, 4, 0), {0.25, 0.5, 0.5}), 1e-4)
            << "the wall is between them";
        EXPECT_EQ(pixel(picture, -40, 0), glm::vec3{0.5});
    }
}

TEST_F(Game, DrawsOnlyWithinItsRectangle) {
    load(card("[0, 0, 0]", "[1, 1, 1, 1]", R"("blend": "additive")", 100)).play();
    run(0.1);
    view.target = {view.target.framebuffer, 48, 58, 20, 10};
    EXPECT_EQ(lit_box(frame()), glm::ivec4(0, 10, 20, 20));
}

TEST_F(Game, BoundsHoldEveryQuadStreakTrailAndMeshSoThatCullingChangesNoPicture) {
    const std::string emitter =
        R"({"spawn": [{"type": "burst", "count": 12}], "initial": {"speed": 4, "spread": 180, "size": 0.5}, "renderers": [)";
    for (
        const char* renderer :
        {R"({"type": "billboard", "motion_blur": 20, "profile": "square", "aspect": 3, "pivot": [1, 1]})",
         R"({"type": "trail", "width": 3})",
         R"({"type": "mesh", "mesh": "builtin:cone", "scale": 4, "lit": 0})"}) {
        const InstanceRef instance = load(emitter + renderer + "]}").play();
        run(0.5);
        const mote_instance_info info = instance.info();
        look({0, 0, 30}, glm::vec3{0}, glm::ortho(-12.0F, 12.0F, -12.0F, 12.0F, 0.0F, 100.0F));
        const glm::vec4 lit = glm::vec4{lit_box(frame())} / 4.0F;
        EXPECT_GT(lit.z - lit.x, 2) << renderer;
        EXPECT_TRUE(glm::all(glm::lessThanEqual(
            glm::vec4{info.bounds_min[0], info.bounds_min[1], lit.z, lit.w},
            glm::vec4{lit.x, lit.y, info.bounds_max[0], info.bounds_max[1]} + 0.25F)))
            << renderer;

        // With only its last lit pixels in view it is drawn, and far off it is not.
        look({lit.z + 11.5F, 0, 30}, {lit.z + 11.5F, 0, 0}, glm::make_mat4(view.projection));
        EXPECT_GT(total_light(frame()).r, 0) << renderer;
        look({40, 0, 30}, {40, 0, 0}, glm::make_mat4(view.projection));
        frame();
        EXPECT_FALSE(instance.info().drawn);
        instance.destroy();
    }
}

TEST_F(Game, ThinningDrawsFewerParticlesAndKeepsTheirLight) {
    for (const std::string renderer :
         {R"({"type": "billboard"})", R"({"type": "billboard", "aspect": 1})",
          R"({"type": "billboard", "blend": "alpha"})"}) {
        const InstanceRef instance =
            load(
                R"({"spawn": [{"type": "burst", "count": 8000}], "shape": {"type": "box", "size": [7, 7, 0]},
            "initial": {"size": 0.03, "color": [1, 1, 1, 0.2]}, "renderers": [)" +
                renderer + "]}")
                .play();
        run(0.1);
        const auto measure = [&](float thin_beyond) {
            view.thin_beyond = thin_beyond;
            const Image picture = frame();
            return std::pair{total_light(picture).r,
                             std::ranges::count_if(picture.pixels,
                                                   [](const glm::vec4& one) { return one.r > 0; })};
        };
        const auto [light, lit] = measure(0);
        const auto [thinned_light, thinned_lit] = measure(1.5);
        EXPECT_NEAR(thinned_light / light, 1, 0.04) << renderer;
        EXPECT_LT(thinned_lit, lit * 2 / 3) << renderer;
        instance.destroy();
    }
}

TEST_F(Game, GivesItsLampsToTheGame) {
    load(lone("", R"("size": 2)", R"("renderers": [{"type": "light", "lamps": 1}])"))
        .play({.transform = glm::value_ptr(at(0, 3, 50))});
    run(0.1);
    frame();
    run(0.1);
    const mote_lamp lamp = context->lamps(4).at(0);
    EXPECT_LT(apart(glm::make_vec3(lamp.position), {0, 3, 50}), 1e-3);
    EXPECT_NEAR(lamp.intensity[0], glm::pi<float>() / 3, 1e-3);
}

/// Its own suite, so that it can run beside the rest.
class Presets : public Game {};

TEST_F(Presets, EachLooksTheSameInTheEditorAndInAGame) {
    for (const editor::Preset& preset : editor::presets()) {
        Effect effect = preset.effect;
        effect.prewarm = std::min(effect.prewarm, 0.5);
        editor::Preview preview{gpu()};
        preview.transport.playing = false;
        preview.show(effect, {}, ModuleFiles::Refuse);
        while (preview.starting()) {
            preview.advance(0, 1);
        }
        for (preview.transport.seek(0.5); !preview.transport.at_rest();) {
            preview.advance(1, 1);
        }
        const Image edited = preview.picture(effect.camera, size, {effect.stage, false})->read();

        const Folder bundle;
        ASSERT_TRUE(export_effect({.effect = effect, .target = "bundle", .folder = bundle.path()},
                                  nullptr));
        const EffectRef loaded = context->load(bundle.path());
        loaded.play().seek(0.5);
        look(effect.camera.position, effect.camera.target,
             glm::perspective(glm::radians(effect.camera.fov), 1.0, 0.1, 1e4));
        frame();
        const mote_post post = loaded.info().post;
        context->post_process(view.target, view.target, &post);
        loaded.destroy();

        // The two cameras' matrices differ in their last bits, which can move an edge by a pixel.
        const Image played = target.read();
        double difference = 0;
        for (std::size_t i = 0; i < played.pixels.size(); ++i) {
            difference += glm::distance(played.pixels[i], edited.pixels[i]);
        }
        EXPECT_GT(total_light(edited).g, 0) << preset.file;
        EXPECT_LT(difference, 0.002 * glm::length(total_light(edited))) << preset.file;
    }
}

} // namespace
} // namespace mote::test
