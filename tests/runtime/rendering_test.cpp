#include "editor/document/presets.hpp"
#include "editor/preview/preview.hpp"
#include "export/export.hpp"
#include "runtime/game.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"

#include <glm/ext.hpp>

namespace mote::test {
namespace {

TEST_F(Game, BlendsWithTheHostImageAndIsOccludedInEitherDepthConvention) {
    load(square_billboard("[0, 0, 0]", "[1, 0, 0, 0.5]", R"("blend": "alpha")", 4)).play();
    load(square_billboard("[0, 0, 1]", "[0.5, 1, 1, 1]", R"("blend": "multiply")", 2)).play();
    run(0.1);
    const glm::mat4 usual = glm::make_mat4(view.projection);
    for (const bool reversed : {false, true}) {
        view.depth_zero_to_one = reversed;
        look({0, 0, 10}, glm::vec3{0},
             reversed ? glm::perspectiveZO(glm::radians(45.0F), 1.0F, 500.0F, 0.5F) : usual);
        const Image image = frame(0.5, 9.5);
        EXPECT_LT(distance_between(pixel(image, -4, 0), {0.375, 0.25, 0.25}), 1e-4)
            << "both effects, the nearer over the further";
        EXPECT_LT(distance_between(pixel(image, 4, 0), {0.25, 0.5, 0.5}), 1e-4)
            << "the wall is between them";
        EXPECT_EQ(pixel(image, -40, 0), glm::vec3{0.5});
    }
}

TEST_F(Game, DrawsOnlyWithinItsRectangle) {
    load(square_billboard("[0, 0, 0]", "[1, 1, 1, 1]", R"("blend": "additive")", 100)).play();
    run(0.1);
    view.target = {view.target.framebuffer, 48, 58, 20, 10};
    EXPECT_EQ(visible_bounds(frame()), glm::ivec4(0, 10, 20, 20));
}

TEST_F(Game, BoundsHoldEveryQuadStreakTrailAndMeshSoThatCullingChangesNoImage) {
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
        const glm::vec4 lit = glm::vec4{visible_bounds(frame())} / 4.0F;
        EXPECT_GT(lit.z - lit.x, 2) << renderer;
        EXPECT_TRUE(glm::all(glm::lessThanEqual(
            glm::vec4{info.bounds_min[0], info.bounds_min[1], lit.z, lit.w},
            glm::vec4{lit.x, lit.y, info.bounds_max[0], info.bounds_max[1]} + 0.25F)))
            << renderer;

        // The instance is drawn while its outermost pixels are in view, and culled when far
        // outside.
        look({lit.z + 11.5F, 0, 30}, {lit.z + 11.5F, 0, 0}, glm::make_mat4(view.projection));
        EXPECT_GT(total_radiance(frame()).r, 0) << renderer;
        look({40, 0, 30}, {40, 0, 0}, glm::make_mat4(view.projection));
        frame();
        EXPECT_FALSE(instance.info().drawn);
        instance.destroy();
    }
}

TEST_F(Game, LodDrawsFewerParticlesAndConservesRadiance) {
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
            const Image image = frame();
            return std::pair{total_radiance(image).r,
                             std::ranges::count_if(image.pixels,
                                                   [](const glm::vec4& one) { return one.r > 0; })};
        };
        const auto [radiance, lit] = measure(0);
        const auto [thinned_radiance, thinned_lit] = measure(1.5);
        EXPECT_NEAR(thinned_radiance / radiance, 1, 0.04) << renderer;
        EXPECT_LT(thinned_lit, lit * 2 / 3) << renderer;
        instance.destroy();
    }
}

TEST_F(Game, ReportsItsPointLightsToTheHost) {
    load(single_particle("", R"("size": 2)", R"("renderers": [{"type": "light", "lamps": 1}])"))
        .play({.transform = glm::value_ptr(at(0, 3, 50))});
    run(0.1);
    frame();
    run(0.1);
    const mote_lamp point_light = context->lamps(4).at(0);
    EXPECT_LT(distance_between(glm::make_vec3(point_light.position), {0, 3, 50}), 1e-3);
    EXPECT_NEAR(point_light.intensity[0], glm::pi<float>() / 3, 1e-3);
}

TEST_F(Game, PresetsLookTheSameInTheEditorAndFromABundle) {
    // Together these presets use splats, sprites, trails, meshes, pieces, a volume, point lights
    // and shadows.
    for (const char* file : {"fireball.json", "shatter.json", "volume_cloud.json"}) {
        const editor::Preset& preset =
            *std::ranges::find(editor::presets(), file, &editor::Preset::file);
        Effect effect = preset.effect;
        effect.prewarm = std::min(effect.prewarm, 0.5);
        editor::Preview preview{gpu()};
        preview.transport.playing = false;
        preview.show(effect, {}, ModuleFiles::Refuse);
        while (preview.starting()) {
            preview.advance(0, 1);
        }
        for (preview.transport.seek(0.5); !preview.transport.is_idle();) {
            preview.advance(1, 1);
        }
        const Image edited = preview.image(effect.camera, size, {effect.scene, false})->read();

        const Folder bundle;
        ASSERT_TRUE(export_effect({.effect = effect, .target = "bundle", .folder = bundle.path()},
                                  nullptr));
        const EffectRef loaded = context->load(to_utf8(bundle.path()));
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
        EXPECT_GT(total_radiance(edited).g, 0) << preset.file;
        EXPECT_LT(difference, 0.002 * glm::length(total_radiance(edited))) << preset.file;
    }
}

TEST_F(Game, AFlashOfOneStepIsDrawnInOneFrame) {
    const EffectRef flash = load(
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 0.016666666666666666, "size": 2},
        "renderers": [{"type": "billboard"}]})",
        no_loop);
    static_cast<void>(flash.play());
    int lit = 0;
    for (int frames = 0; frames < 5; ++frames) {
        run(1.0 / 60);
        lit += total_radiance(frame()).r > 0 ? 1 : 0;
    }
    EXPECT_EQ(lit, 1);
}

} // namespace
} // namespace mote::test
