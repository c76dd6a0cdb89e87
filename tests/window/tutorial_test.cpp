
#include "effect/effect_file.hpp"

#include "window/desk.hpp"

#include <fmt/core.h>

namespace mote::test {
namespace {

/// Follows docs/tutorial.md, and takes its pictures.
class Tutorial : public Desk {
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
        illustrate("tutorial-ball");
    }

    void give_it_a_trail() {
        click("tree/\uF067 Child");
        click("/A trail behind each particle");
        fill("initial/size", {0.7});
        fill("initial/color/3/number", "0.35");
        click("texture/assets");
        click("/builtin:flame");
        click("gradient/Ready shapes");
        click("Cooling/shape");
        add("modules", "spin");
        click("spin/angle/menu");
        click("/Random in a range");
        fill("spin/angle/1", {360});
        add("modules", "size over");
        click("curve/Ready shapes");
        click("Pop/shape");
        fill("timeline/seconds", "0.9");
        illustrate("tutorial-trail");
    }

    void make_it_burst() {
        click("tree/id emitter/row");
        click("tree/\uF067 Child");
        click("/An impact where each collides");
        fill("on_collision/count", {1500});
        fill("initial/speed/1", {7});
        add("modules", "gravity");
        fill("timeline/seconds", "1.35");
        illustrate("tutorial-impact");
    }
};

TEST_F(Tutorial, BuildsScrubsAndSavesAFireball) {
    launch("");
    click("sheet/Start with one emitter");
    keys("space");
    throw_a_ball();
    give_it_a_trail();
    make_it_burst();

    keys("h");
    const Image reached = screen("viewport/picture", 60);
    keys("period period");
    EXPECT_FALSE(screen("viewport/picture", 60).pixels == reached.pixels);
    drag("timeline/ruler", {120, 0});
    rest();
    fill("timeline/step", "84");
    keys("comma comma comma");
    EXPECT_TRUE(screen("viewport/picture", 60).pixels == reached.pixels);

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

} // namespace
} // namespace mote::test
