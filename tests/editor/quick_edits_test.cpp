// The edits that an artist makes all day: templates, several emitters at once, and copied values.
#include "editor/document/edits.hpp"
#include "editor/editor_driver.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using QuickEdits = EditorDriver;

Effect three_emitters() {
    Effect effect = editor::starter_effect();
    editor::add_emitter(effect, "");
    editor::add_emitter(effect, "");
    return effect;
}

TEST_F(QuickEdits, AHitSparkTakesAtMostFifteenClicks) {
    folder.write("a.json", effect_text(""));
    launch("a.json");
    for (const std::string name : {"Single sprite", "Ring", "Sparks"}) {
        click("tree/\uF067 Emitter");
        if (name == "Sparks") {
            keys("Escape space ctrl+t");
            save_screenshot("editor-templates");
        }
        click(name + "/tile");
    }
    keys("ctrl+a ctrl+shift+g");
    fill("group/tint/0/number", "0.1");
    fill("group/tint/2/number", "15");
    click("tree/id /row");
    fill("effect/duration/0/number", "0.6");
    click("effect/loop/flag");
    EXPECT_LE(clicks, 15);

    fill("timeline/seconds", "0.07");
    click("id group/row");
    save_screenshot("editor-hit-spark");
    EXPECT_GT(brightest(screen("viewport/image", 60)), 0.8);
    const Effect effect = saved();
    EXPECT_FALSE(effect.loop);
    EXPECT_EQ(effect.emitters.at(0).children.size(), 3U);
    EXPECT_EQ(effect.emitters.at(0).group->tint, glm::dvec4(0.1, 1, 15, 1));

    keys("ctrl+p");
    enter("Save as a template");
    enter("Blue hit");
    keys("ctrl+t");
    click("Blue hit/tile");
    EXPECT_EQ(saved().emitters.at(0).children.at(3).children.size(), 3U);
    keys("ctrl+z");
    EXPECT_TRUE(saved() == effect);
}

TEST_F(QuickEdits, SeveralEmittersChangeInOneUndoStep) {
    const Effect original = three_emitters();
    open(to_json(original));
    xdotool("keydown ctrl");
    click("id emitter_3/row");
    xdotool("keyup ctrl");
    const auto edited_then_undone = [&] {
        Effect edited = saved();
        keys("ctrl+z");
        EXPECT_TRUE(saved() == original);
        return edited;
    };
    fill("rate/rate/0/number", "7");
    const Effect slowed = edited_then_undone();
    EXPECT_EQ(slowed.emitters[0].spawn[0].number("rate"), 7);
    EXPECT_EQ(slowed.emitters[1].spawn[0].number("rate"), 300);
    EXPECT_EQ(slowed.emitters[2].spawn[0].number("rate"), 7);

    drag("viewport/move x", {60, 0});
    const Effect moved = edited_then_undone();
    EXPECT_GT(moved.emitters[2].placement.number("position"), 0.5);
    EXPECT_TRUE(moved.emitters[0].placement == moved.emitters[2].placement);

    drag_onto("id emitter/row", "tree/id emitter_2/row");
    EXPECT_EQ(edited_then_undone().emitters.at(0).children.size(), 2U);
    keys("ctrl+c ctrl+v");
    EXPECT_EQ(edited_then_undone().emitters.size(), 5U);
    keys("ctrl+a Delete");
    EXPECT_TRUE(edited_then_undone().emitters.empty());

    keys("ctrl+p");
    enter("retime");
    fill("Size/number", "2");
    fill("Speed/number", "4");
    click("dialog/Apply");
    const Effect scaled = edited_then_undone();
    EXPECT_EQ(scaled.duration, original.duration / 4);
    EXPECT_EQ(scaled.emitters[1].initial.number("speed"), 4.5 * 8);

    keys("ctrl+a ctrl+shift+g");
    fill("group/time_scale/0/number", "2");
    crash_once_autosaved(1, R"("time_scale": 2)");
    launch("a.json");
    click("/Recover");
    EXPECT_EQ(saved().emitters.at(0).children.size(), 3U);
}

TEST_F(QuickEdits, WhatIsOffIsSavedAndLeftOutOfExportsAndWhatIsMutedIsNamed) {
    open(to_json(three_emitters()));
    click("id emitter_2/enabled");
    click("jump/modules");
    click("color_over_life/enabled");
    click("id emitter_3/row");
    keys("m ctrl+shift+x");
    click("dialog/Bundle");
    click("spirv/flag");
    click("dialog/Export");
    await("the export", [&] { return shows("dialog/written"); });
    EXPECT_THAT(folder.read("controls"), testing::HasSubstr(R"(emitter "emitter_3": included)"));
    const Effect bundle = load_effect(folder / "a_bundle/effect.json").value();
    ASSERT_EQ(bundle.emitters.size(), 2U);
    EXPECT_TRUE(bundle.emitters[0].modules.empty());
    keys("Escape ctrl+z");
    const Effect effect = saved();
    EXPECT_FALSE(effect.emitters.at(1).enabled);
    EXPECT_FALSE(effect.emitters.at(0).modules.at(0).enabled);
}

TEST_F(QuickEdits, ValuesAreCopiedAndKeptAndAModuleChangesType) {
    open(effect_text(R"({"id": "a", "spawn": [{"type": "rate", "rate": 40}],
        "initial": {"speed": {"min": 1, "max": 2, "curve": [[0, 1], [1, 0.5]]}}})"));
    const auto initial = [&](const char* key) {
        return std::get<Quantity>(saved().emitters.at(0).initial[key]);
    };
    click("rate/Change its type");
    enter("burst");
    EXPECT_EQ(saved().emitters.at(0).spawn.at(0).number("count"), 40);
    click("jump/initial");
    click("initial/speed/menu");
    click("/Copy value");
    click("initial/lifetime/menu");
    click("/Paste value");
    EXPECT_TRUE(initial("lifetime") == initial("speed"));
    keys("ctrl+z");
    click("initial/speed/menu");
    click("/Favourites");
    click("/Add this value");
    keys("ctrl+s");
    quit();

    launch("");
    click("jump/initial");
    click("initial/lifetime/menu");
    click("/Favourites");
    click("Speed of emitter");
    EXPECT_EQ(initial("lifetime").curve.at(1).x, 0.5);
    EXPECT_EQ(initial("lifetime").distribution, Distribution::Constant);
}

TEST_F(QuickEdits, ComparesWithTheSavedFileAndASnapshotOnOnePlayhead) {
    open(to_json(editor::starter_effect()));
    keys("h g v");
    const auto halves_match = [&] {
        xdotool("mousemove 600 10");
        const Image left = screen("viewport/comparison", 80);
        return left.pixels == screen("viewport/image", 80).pixels && brightest(left) > 0.5;
    };
    EXPECT_TRUE(halves_match());
    fill("timeline/seconds", "0.25");
    EXPECT_TRUE(halves_match());
    fill("initial/spread/0/number", "60");
    EXPECT_FALSE(halves_match());
    save_screenshot("editor-compare");
    keys("shift+v");
    EXPECT_TRUE(halves_match());
    keys("ctrl+z");
    EXPECT_FALSE(halves_match());
}

} // namespace
} // namespace mote::test
