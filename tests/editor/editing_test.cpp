#include "core/files.hpp"
#include "editor/document/edits.hpp"
#include "effect/io/effect_file.hpp"

#include "editor/editor_driver.hpp"
#include "support/effects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace mote::test {
namespace {

using EditorWindow = EditorDriver;

glm::dvec3 vector_in(const Module& module, std::string_view name) {
    return std::get<Quantity>(module[name]).base;
}

TEST_F(EditorWindow, OneDragIsOneUndoStepAndViewChangesAreNotEdits) {
    const Effect original = editor::starter_effect();
    open(to_json(original));
    drag("timeline/ruler", {40, 0});
    click("id emitter/solo");
    keys("m l b");
    drag("viewport/image", {-60, 30});
    EXPECT_EQ(title(), "a.json - Mote\n");

    drag("rate/rate/0/number", {60, 0});
    EXPECT_EQ(title(), "a.json* - Mote\n");
    EXPECT_GT(vector_in(saved().emitters.at(0).spawn.at(0), "rate").x, 330);
    keys("ctrl+z");
    EXPECT_TRUE(saved() == original);
}

TEST_F(EditorWindow, BuildsATreeByKeysDragsAndTheClipboard) {
    open(to_json(editor::starter_effect()));
    keys("ctrl+shift+e F2");
    type("50% #sw");
    run_on_display("printf é火 | xclip -selection clipboard >/dev/null 2>&1");
    keys("ctrl+d ctrl+e space Delete ctrl+v Return");
    keys("ctrl+e");
    drag("id emitter_2/row", position_of("tree/id emitter/row") - position_of("id emitter_2/row"));
    const Effect effect = saved();
    ASSERT_EQ(effect.emitters.size(), 1U) << "no shortcut fires while typing";
    ASSERT_EQ(effect.emitters[0].children.size(), 2U);
    EXPECT_EQ(effect.emitters[0].children[0].name, "50% #sw é火");
    EXPECT_EQ(effect.emitters[0].children[1].name, "emitter_2");

    // The clipboard passes through another program, as it would between two windows.
    keys("ctrl+c");
    sync_input();
    run_on_display(
        "xclip -o -selection clipboard | sed s/emitter_2/copy/ | xclip -selection clipboard "
        ">/dev/null 2>&1");
    keys("ctrl+v");
    const Emitter pasted = saved().emitters.at(0).children.at(2);
    EXPECT_EQ(pasted.name, "copy");
    EXPECT_TRUE(pasted.initial == effect.emitters[0].children[1].initial);
}

TEST_F(EditorWindow, EditsACurve) {
    open(effect_text(
        R"({"modules": [{"type": "size_over_life", "scale": {"curve": [[0, 1], [0.5, 0.5], [1, 0]]}}]})"));
    const auto curve = [&] {
        return std::get<Quantity>(saved().emitters.at(0).modules.at(0)["scale"]).curve;
    };
    click("jump/modules");
    const glm::ivec2 span = position_of("curve/key 2") - position_of("curve/key 0");
    drag("curve/key 1", {span.x / 4, -span.y / 4});
    EXPECT_NEAR(curve().keys.at(1).t, 0.75, 0.01);
    EXPECT_NEAR(curve().keys.at(1).value.x, 0.75, 0.02);

    click("Toggle smooth tangents on the selected keys");
    drag("curve/key 1 out",
         position_of("curve/key 1") + glm::ivec2{40, 0} - position_of("curve/key 1 out"));
    EXPECT_NEAR(curve().keys.at(1).slopes.value().out.x, 0, 0.15);

    drag(position_of("curve/key 0") + glm::ivec2{span.x / 2, -6}, {span.x / 2 + 6, span.y + 12});
    fill("curve/0/number", "0.125");
    EXPECT_EQ(curve().at(0).x, 1);

    EXPECT_EQ(curve().keys.at(1).value.x, 0.125) << "the box chose this key";
    EXPECT_EQ(curve().keys.at(2).value.x, 0.125) << "and this";

    click("curve/key 0");
    xdotool("mousemove 600 10 key Delete");
    EXPECT_EQ(curve().keys.size(), 2U) << "Delete is for the key, and not for the emitter";
}

TEST_F(EditorWindow, DragsHandles) {
    open(effect_text(R"({"name": "a", "shape": {"type": "sphere", "radius": 2}})",
                     R"("camera": {"position": [0, 0, 9], "target": [0, 0, 0], "height": 10})"));
    const int metre = screen("viewport/image").size.y / 10;
    const auto emitter = [&] { return saved().emitters.at(0); };
    keys("x");
    drag("viewport/move x", {metre, 25});
    EXPECT_EQ(vector_in(emitter().placement, "position"), glm::dvec3(1, 0, 0));

    const glm::ivec2 centre = position_of("viewport/move");
    drag("sphere radius 0", (centre - position_of("sphere radius 0")) / 4);
    EXPECT_EQ(vector_in(emitter().shape, "radius").x, 1.5);

    keys("r");
    drag("viewport/scale y", position_of("viewport/scale y") - centre);
    EXPECT_EQ(vector_in(emitter().placement, "scale"), glm::dvec3(1, 2, 1));

    keys("e");
    const glm::ivec2 arm = position_of("viewport/rotate z") - centre;
    drag("viewport/rotate z", glm::ivec2{arm.y, -arm.x} - arm);
    EXPECT_EQ(vector_in(emitter().placement, "rotation"), glm::dvec3(0, 0, 90));

    keys("ctrl+z ctrl+z ctrl+z ctrl+z");
    EXPECT_FALSE(emitter().placement.sets("position"));
}

TEST_F(EditorWindow, DragsBarsAndBurstsOnTheTimeline) {
    open(effect_text(R"({"name": "a", "spawn": [{"type": "burst", "time": 1}]},
                        {"name": "b", "spawn": [{"type": "rate"}]})",
                     R"("duration": 4)"));
    const int second = (position_of("effect/end").x - position_of("id a/burst/burst").x) / 3;
    drag("id a/burst/burst", {second, 0});
    drag("id b/end", {-2 * second, 0});
    drag("id b/bar", {second, 0});
    const Effect effect = saved();
    EXPECT_NEAR(vector_in(effect.emitters.at(0).spawn.at(0), "time").x, 2, 0.1);
    EXPECT_NEAR(effect.emitters.at(1).duration.value(), 2, 0.1);
    EXPECT_NEAR(effect.emitters.at(1).delay, 1, 0.1);
}

TEST_F(EditorWindow, AcceptsAnExpressionOnlyOnceItIsValid) {
    open(to_json(editor::starter_effect()));
    const auto size = [&] {
        return std::get<Quantity>(saved().emitters.at(0).initial["size"]).expression;
    };
    click("initial/size/menu");
    click("/Expression");
    for (const auto& [typed, taken] :
         {std::pair{" * (1 +", "0.08"}, {" time)", "0.08 * (1 + time)"}}) {
        click("size/expression");
        keys("End");
        enter(typed);
        EXPECT_EQ(size(), taken);
    }
}

TEST_F(EditorWindow, ReadsTypedSumsAndCommasAndIgnoresNonsense) {
    open(to_json(editor::starter_effect()));
    for (const auto& [typed, taken] :
         {std::pair{"0,5", 0.5}, {"1/4", 0.25}, {"3*", 0.25}, {"2e-1", 0.2}}) {
        fill("initial/size/0/number", typed);
        EXPECT_EQ(vector_in(saved().emitters.at(0).initial, "size").x, taken) << typed;
    }
    click("position/0/number");
    enter("1\t2\t3");
    EXPECT_EQ(vector_in(saved().emitters.at(0).placement, "position"), glm::dvec3(1, 2, 3));
}

TEST_F(EditorWindow, SaysWhyNothingShowsAndLeadsToTheField) {
    open(effect_text(
        R"({"name": "a", "spawn": [{"type": "rate"}], "initial": {"color": [1, 1, 1, 0]},
                         "renderers": [{"type": "billboard"}]})"));
    click("tree/id /row");
    click("viewport/a: its alpha is zero.");
    ASSERT_TRUE(shows("initial/color/3/number"));
    fill("initial/color/3/number", "1");
    await_idle();
    EXPECT_FALSE(shows("its alpha is zero."));
}

TEST_F(EditorWindow, SearchAddsAModuleByItsAliasAndGoesToASetting) {
    open(to_json(editor::starter_effect()));
    add("modules", "noise");
    EXPECT_EQ(saved().emitters.at(0).modules.back().type->id, "curl_noise");

    click("jump/emitter");
    ASSERT_FALSE(shows("softness/Hard"));
    keys("ctrl+p");
    type("soft particles");
    save_screenshot("editor-search");
    keys("Return");
    EXPECT_TRUE(shows("softness/Hard"));
    EXPECT_EQ(saved().emitters.at(0).renderers.size(), 1U);
}

TEST_F(EditorWindow, PreviewsEachQualityLevelAndADistance) {
    open(effect_text(single_particle(
        "", R"("size": 1000)",
        R"("renderers": [{"type": "billboard", "profile": "square"}], "scalability": {"min_quality": "medium", "max_distance": 5})")));
    const auto is_drawn = [&] {
        const Image image = screen("viewport/image");
        return image[image.size / 4].g > 0.3;
    };
    const auto choose = [&](const std::string& item) {
        click("Preview a quality level or a distance");
        click(item);
        keys("Escape");
    };
    EXPECT_TRUE(is_drawn());
    choose("Low quality");
    EXPECT_FALSE(is_drawn());
    choose("Medium quality");
    EXPECT_TRUE(is_drawn());
    choose("Apply distance ranges");
    EXPECT_FALSE(is_drawn()) << "the distance starts at 10 m";
    EXPECT_EQ(title(), "a.json - Mote\n");
}

TEST_F(EditorWindow, EditsTheScalabilityOfAPreset) {
    open(read_file(MOTE_SOURCE_DIR "/presets/fire.json", 1U << 20U).value());
    keys("Down Down Down Down Down ctrl+p");
    enter("spawn scale");
    fill("spawn_scale_low/0/number", "0.25");
    click("Preview a quality level or a distance");
    click("Low quality");
    click("Preview a quality level or a distance");
    save_screenshot("editor-scalability");
    keys("Escape");
    EXPECT_EQ(saved().emitters.at(5).scalability.spawn_scale_low, 0.25);
}

TEST_F(EditorWindow, AdoptsAVariation) {
    open(to_json(editor::starter_effect()));
    keys("ctrl+g");
    click("Seed 5/tile");
    EXPECT_EQ(saved().seed, 5U);
}

TEST_F(EditorWindow, PreviewsExportsAndCancels) {
    open(to_json(editor::starter_effect()));
    keys("ctrl+shift+x");
    click("dialog/Flipbook");
    fill("frames/0/number", "16");
    fill("dialog/size", {128, 128});
    click("dialog/Preview");
    await("the preview", [&] { return shows("dialog/previewed"); });
    EXPECT_FALSE(std::filesystem::exists(folder / "a_flipbook"));
    click("dialog/Export");
    await("the export", [&] { return shows("dialog/written"); });
    EXPECT_NE(folder.read("a_flipbook/a_sheet.png"), "");

    click("dialog/Bundle");
    click("dialog/Export");
    await("the bundle",
          [&] { return std::filesystem::exists(folder / "a_bundle/shaders.motespirv"); });
    await("the export", [&] { return shows("dialog/written"); });

    click("dialog/Frames");
    click("length/Automatic");
    fill("length/0/number", "3000");
    click("dialog/Export");
    await("a picture", [&] { return shows("dialog/playback"); });
    click("dialog/Cancel");
    await("it to stop", [&] { return shows("dialog/failure"); });
    EXPECT_FALSE(std::filesystem::exists(folder / "a_frames"));
    keys("Escape");
    EXPECT_EQ(saved().exports.flipbook.frames, 16U);
}

TEST_F(EditorWindow, RelightsAFlipbookAndCropsItInTheViewport) {
    open(effect_text(
        R"({"spawn": [{"type": "burst", "count": 40}], "position": [0, 1.5, 0], "shape": {"type": "sphere"},
        "initial": {"speed": 0, "size": 1.2, "lifetime": 9, "color": [0.6, 0.6, 0.6, 1]},
        "renderers": [{"type": "billboard", "blend": "alpha", "texture": "builtin:smoke", "lit": 1, "shadow": 2}]})",
        R"("loop": false, "export": {"flipbook": {"frames": 1, "size": [64, 64], "six_way": true}})"));
    keys("ctrl+shift+x");
    click("dialog/Flipbook");
    click("dialog/Preview");
    await("the preview", [&] { return shows("dialog/previewed"); });
    const auto rightward_light = [&](int sun) {
        drag("dialog/sun", {sun, 0});
        sync_input();
        sync_input();
        const Image shown = screen_now("dialog/playback", 0);
        double sum = 0;
        for (int x = 1; x < shown.size.y / 3; ++x) {
            sum += shown[shown.size / 2 + glm::ivec2{x, 0}].g -
                   shown[shown.size / 2 - glm::ivec2{x, 0}].g;
        }
        return sum;
    };
    EXPECT_GT(rightward_light(16), 2);
    EXPECT_LT(rightward_light(-16), -2);
    keys("Escape");

    keys("ctrl+p");
    enter("flipbook frame");
    await("the guide", [&] { return shows("crop left"); });
    const int width = position_of("crop right").x - position_of("crop left").x;
    drag("crop left", {width / 4, 0});
    EXPECT_NEAR(saved().exports.flipbook.crop_x[0], 0.25, 0.03);
    EXPECT_EQ(saved().exports.flipbook.crop_x[1], 0);
}

TEST_F(EditorWindow, OpensABundleInTheLastFolderAndNamesItAfterItself) {
    folder.write("fx/first.json", effect_text(""));
    folder.write("fx/hit/effect.json", effect_text(""));
    folder.write("a.json", effect_text(""));
    launch("a.json");
    keys("ctrl+o");
    enter("fx/first.json");
    EXPECT_EQ(title(), "first.json - Mote\n");
    quit();

    launch("");
    keys("Escape space ctrl+o");
    enter("hit");
    EXPECT_EQ(title(), "hit/effect.json - Mote\n") << "showing its name is no edit";
    keys("ctrl+shift+s Return");
    EXPECT_EQ(title(), "hit.json - Mote\n");
    EXPECT_EQ(saved("fx/hit/hit.json").name, "Untitled");
    keys("F2 End");
    enter(" 2");
    EXPECT_EQ(saved("fx/hit/hit.json").name, "hit 2");
}

TEST_F(EditorWindow, TheMouseHintStandsOutFromAWhiteImage) {
    open(effect_text(
        single_particle("", R"("size": 1000, "color": [50, 50, 50, 1])",
                        R"("renderers": [{"type": "billboard", "profile": "square"}])")));
    const glm::ivec2 centre = position_of("viewport/image");
    xdotool(fmt::format("mousemove {} {}", centre.x + 90, centre.y + 60));
    const Image image = screen("viewport/image", 2);
    // The lower left corner has nothing else in it.
    std::vector<float> shades;
    for (int y = image.size.y - 18; y < image.size.y - 8; ++y) {
        for (int x = 20; x < 200; ++x) {
            shades.push_back(
                image.pixels
                    .at(static_cast<std::size_t>(y) * static_cast<std::size_t>(image.size.x) +
                        static_cast<std::size_t>(x))
                    .g);
        }
    }
    std::ranges::sort(shades);
    EXPECT_GT(image.pixels.at(image.pixels.size() / 2 + 20).g, 0.9);
    EXPECT_GT((shades.back() + 0.05) / (shades[shades.size() / 2] + 0.05), 4.5)
        << "WCAG's least contrast, of letters against what is behind them";
}

TEST_F(EditorWindow, DrawsNothingWhilePausedAndUntouched) {
    open(to_json(editor::starter_effect()));
    xdotool("mousemove 600 10");
    await_idle();
    const int frames = frames_drawn();
    std::this_thread::sleep_for(std::chrono::seconds{2});
    EXPECT_EQ(frames_drawn(), frames);
}

} // namespace
} // namespace mote::test
