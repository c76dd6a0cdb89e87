
#include "effect/io/effect_file.hpp"

#include "editor/editor_driver.hpp"
#include "support/images.hpp"

#include <fmt/format.h>

namespace mote::test {
namespace {

/// Follows docs/tutorial.md, and takes its screenshots.
class Tutorial : public EditorDriver {
protected:
    void make_constant(const std::string& field, double value) {
        click(field + "/menu");
        click("/Constant");
        fill(field, {value});
    }

    void throw_a_ball() {
        keys("F2");
        enter("ball");
        fill("emitter/position", {-3, 1});
        click("spawn/rate/Remove");
        add("spawn", "burst");
        fill("burst/count", {1});

        make_constant("initial/lifetime", 3);
        make_constant("initial/speed", 0);
        fill("initial/velocity", {5, 5});
        fill("initial/size", {0.9});
        click("color_over_life/Remove");
        add("modules", "gravity");
        add("modules", "plane");
        click("on_hit/choice");
        click("/Die");
        fill("timeline/seconds", "0.6");
        save_screenshot("tutorial-ball");
    }

    void give_it_a_trail() {
        click("tree/\uF067 Sub-emitter");
        click("/Trail behind each particle");
        fill("initial/size", {0.7});
        fill("initial/color/3/number", "0.35");
        click("texture/assets");
        click("/builtin:flame");
        click("gradient/Presets");
        click("Cooling/shape");
        add("modules", "spin");
        click("spin/angle/menu");
        click("/Random in a range");
        fill("spin/angle/1", {360});
        add("modules", "size over");
        click("curve/Presets");
        click("Pop/shape");
        fill("timeline/seconds", "0.9");
        save_screenshot("tutorial-trail");
    }

    void make_it_burst() {
        click("tree/id emitter/row");
        click("tree/\uF067 Sub-emitter");
        click("/Impact on collision");
        fill("on_collision/count", {1500});
        fill("initial/speed/1", {7});
        add("modules", "gravity");
        fill("timeline/seconds", "1.35");
        save_screenshot("tutorial-impact");
    }
};

TEST_F(Tutorial, BuildsScrubsAndSavesAFireball) {
    launch("");
    click("dialog/Start with one emitter");
    keys("space");
    throw_a_ball();
    give_it_a_trail();
    make_it_burst();

    keys("h");
    const Image reached = screen("viewport/image", 60);
    keys("period period");
    EXPECT_FALSE(screen("viewport/image", 60).pixels == reached.pixels);
    drag("timeline/ruler", {120, 0});
    await_idle();
    fill("timeline/step", "84");
    keys("comma comma comma");
    EXPECT_TRUE(screen("viewport/image", 60).pixels == reached.pixels);

    keys("ctrl+s");
    enter("fireball");
    EXPECT_EQ(title(), "fireball.json - Mote\n");
    quit();

    const Emitter ball = load_effect(folder / "fireball.json").value().emitters.at(0);
    EXPECT_EQ(ball.name, "ball");
    ASSERT_EQ(ball.children.size(), 2U);
    EXPECT_TRUE(ball.children[0].renderers.at(0)["texture"] == Value{"builtin:flame"});
    const auto alive = [&](const char* emitter, double seconds) {
        return std::stoi(folder
                             .run(fmt::format("mote dump fireball.json --time {} | grep -c ^{},",
                                              seconds, emitter))
                             .out);
    };
    // From 1 m up at 5 m/s, it lands at 1.19 s.
    EXPECT_EQ(alive("impact", 1.15), 0);
    EXPECT_EQ(alive("impact", 1.25), 1500);
}

/// Follows docs/tutorial-slash.md.
class SlashTutorial : public Tutorial {
protected:
    void choose(const std::string& field, const std::string& option) {
        click(field + "/choice");
        click("/" + option);
    }

    void choose_texture(const std::string& field, const std::string& name) {
        fill(field + "/path", name);
        await_idle();
    }

    void set_expression(const std::string& field, const std::string& text) {
        click(field + "/None");
        click(field + "/menu");
        click("/Expression");
        click(field + "/expression");
        keys("ctrl+a");
        enter(text);
    }

    void make_the_arc() {
        fill("emitter/position", {0, 1, 0});
        fill("emitter/rotation", {65, 0, -20});
        click("spawn/rate/Remove");
        add("spawn", "burst");
        fill("burst/count", {1});
        click("shape/type");
        enter("point");
        make_constant("initial/lifetime", 0.45);
        make_constant("initial/speed", 0);
        fill("initial/size", {4});
        fill("initial/color", {0.4, 1.5, 4});
        click("color_over_life/Remove");
        click("billboard/Remove");
        add("renderers", "procedural");
        choose("procedural_mesh/shape", "Arc");
        fill("procedural_mesh/thickness", {0.5});
        fill("procedural_mesh/taper", {0.9});
        fill("timeline/seconds", "0.2");
        save_screenshot("tutorial-slash-arc");
    }
};

TEST_F(SlashTutorial, BuildsASlashThroughSectionsThatFold) {
    launch("");
    click("dialog/Start with one emitter");
    keys("space");
    make_the_arc();

    choose("procedural_mesh/blend", "Alpha");
    choose_texture("texture", "builtin:streaks");
    EXPECT_TRUE(shows("texture/thumbnail"));
    choose("procedural_mesh/channel", "Red");
    choose("procedural_mesh/color_space", "Data");

    EXPECT_FALSE(shows("mask/assets"));
    click("Mask/section");
    choose_texture("mask", "builtin:slash");
    choose("mask_wrap_u", "Border");
    set_expression("mask_uv_offset", "vec2(-(1 - life) ^ 5, 0)");
    click("Erosion/section");
    set_expression("procedural_mesh/erosion", "0.8 * life ^ 2");
    fill("erosion_softness", {0.4});
    save_screenshot("tutorial-slash");

    keys("ctrl+s");
    enter("slash");
    quit();
    // Its left and right halves, early in the sweep and then near its end.
    const auto halves = [&](const char* seconds) {
        EXPECT_EQ(folder
                      .run(fmt::format(
                          "mote render slash.json --raw --size 64x36 -o a.png --time {}", seconds))
                      .status,
                  0);
        const Image image = load_image(folder / "a.png").value();
        glm::vec2 sums{0};
        for (std::size_t i = 0; i < image.pixels.size(); ++i) {
            sums[i % 64 < 32 ? 0 : 1] += image.pixels[i].b;
        }
        return sums;
    };
    const glm::vec2 early = halves("0.04");
    const glm::vec2 late = halves("0.25");
    EXPECT_GT(early.x, 4 * early.y);
    EXPECT_GT(late.y, late.x);
}

/// Follows docs/tutorial-spell.md.
class SpellTutorial : public Tutorial {
protected:
    void make_the_states() {
        click("tree/id /row");
        click("jump/states");
        for (const auto& [index, name] :
             {std::pair{"0", "charge"}, {"1", "hold"}, {"2", "release"}}) {
            click("states/\uF067 Add");
            click(fmt::format("states/{}/name/name", index));
            keys("ctrl+a");
            enter(name);
        }
        fill("states/0/start", {1.2});
        fill("states/0/loop", {0});
        fill("states/2/start", {0.1});
        fill("states/2/loop", {0});
        fill("character/clip/name", "cast");
        click("scene/character/flag");
        click("scene/ambient/The sky's");
        fill("scene/ambient", {0.3, 0.3, 0.4});
    }

    void choose_state(const std::string& name) {
        click("jump/emitter");
        click("emitter/state/names");
        click("/" + name);
    }

    void gather() {
        click("tree/id emitter/row");
        keys("F2");
        enter("gather");
        choose_state("charge");
        fill("emitter/position", {0, 1.2, 0.45});
        click("rate/rate/menu");
        click("/Add a keyframe");
        fill("timeline/seconds", "1");
        fill("rate/rate", {3000});
        click("shape/type");
        enter("sphere");
        fill("shape/thickness", {0});
        make_constant("initial/lifetime", 0.4);
        make_constant("initial/speed", -2.5);
        fill("initial/spread", {0});
        fill("initial/size", {0.04});
        fill("initial/color", {1.5, 0.5, 6});
        keys("3 f");
        save_screenshot("tutorial-spell-charge");
    }

    void hold_and_release() {
        keys("ctrl+d F2");
        enter("orb");
        choose_state("hold");
        make_constant("rate/rate", 800);
        fill("shape/radius", {0.15});
        fill("initial/speed", {0.2});
        keys("ctrl+d F2");
        enter("blast");
        choose_state("release");
        fill("rate/rate", {8000});
        fill("initial/speed", {1});
        fill("initial/velocity", {0, 0, 6});
        fill("timeline/seconds", "2");
        click("/Track");
        click("/Go to a state");
        click("/release");
    }

    void add_sound(const std::string& seconds, const std::string& number, const std::string& file) {
        fill("timeline/seconds", seconds);
        click("sounds/\uF067 Add");
        fill("sounds/" + number + "/file/path", file);
    }
};

TEST_F(SpellTutorial, BuildsASpellThatChargesHoldsAndIsReleased) {
    launch("");
    click("dialog/Start with one emitter");
    keys("space");
    fill("timeline/seconds", "0");
    make_the_states();
    gather();
    hold_and_release();
    click("tree/id /row");
    add_sound("0", "0", "builtin:charge");
    add_sound("2", "1", "builtin:whoosh");
    drag("timeline splitter", {0, -60});
    fill("timeline/seconds", "2.15");
    save_screenshot("tutorial-spell");
    keys("ctrl+s");
    enter("spell");
    quit();

    EXPECT_EQ(load_effect(folder / "spell.json").value().sounds.at(1).schedule.state, "release");
    for (const auto& [seconds, alive] :
         {std::pair{1.0, "gather\n"}, {1.9, "orb\n"}, {2.45, "blast\n"}, {3.0, ""}}) {
        EXPECT_EQ(folder
                      .run(fmt::format("mote dump spell.json --time {} | sed '1d; s/,.*//' | uniq",
                                       seconds))
                      .out,
                  alive);
    }
}

using Manual = EditorDriver;

TEST_F(Manual, TakesTheOverviewScreenshots) {
    if (std::getenv("MOTE_UPDATE_DOCS") == nullptr) {
        GTEST_SKIP() << "set MOTE_UPDATE_DOCS to retake the overviews in docs/images";
    }
    launch("'" MOTE_SOURCE_DIR "/presets/fireworks.json'");
    keys("space");
    fill("timeline/seconds", "3");
    save_screenshot("editor");
    quit();
    launch("'" MOTE_SOURCE_DIR "/presets/charge_spell.json'");
    keys("space h");
    drag("timeline splitter", {0, -130});
    fill("timeline/seconds", "1.7");
    save_screenshot("editor-timeline");
}

} // namespace
} // namespace mote::test
