// Working on many effects: tabs, links, the library, and the layout.
#include "editor/document/edits.hpp"
#include "editor/editor_driver.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using Studio = EditorDriver;

std::string starter_named(const std::string& name) {
    Effect effect = editor::starter_effect();
    effect.emitters[0].id = effect.emitters[0].name = name;
    return to_json(effect);
}

TEST_F(Studio, TabsKeepTheirOwnUndoAndRecoveryAndComeBack) {
    folder.write("b.json", starter_named("second"));
    open(starter_named("first"));
    keys("ctrl+e ctrl+o");
    enter("b.json");
    keys("space ctrl+z");
    EXPECT_EQ(title(), "b.json - Mote\n") << "the other tab's edit is not undone";
    keys("ctrl+c ctrl+Prior ctrl+v");
    drag_onto("id first/row", "tabs/b/tab");
    EXPECT_EQ(title(), "b.json* - Mote\n");
    crash_once_autosaved(2);

    launch("");
    click("/Recover");
    click("tabs/b*/tab");
    EXPECT_EQ(saved("b.json").emitters.at(1).name, "first");
    click("tabs/a*/tab");
    EXPECT_EQ(saved().emitters.at(2).name, "second");
    keys("ctrl+n ctrl+e ctrl+w");
    click("/Discard");
    click("tabs/a/tab");
    quit();

    launch("");
    EXPECT_EQ(title(), "a.json - Mote\n");
    keys("ctrl+w");
    EXPECT_EQ(title(), "b.json - Mote\n");
}

TEST_F(Studio, QuittingAsksAboutEachTabThatHasChanges) {
    folder.write("b.json", starter_named("second"));
    open(starter_named("first"));
    keys("ctrl+e ctrl+o");
    enter("b.json");
    keys("ctrl+e ctrl+q");
    click("/Discard");
    click("/Save");
    EXPECT_EQ(await_exit(), "0\n");
    EXPECT_EQ(load_effect(folder / "a.json").value().emitters.size(), 1U);
    EXPECT_EQ(load_effect(folder / "b.json").value().emitters.size(), 2U);
}

TEST_F(Studio, LinksOverridesRevertsAndUnlinks) {
    Effect source = parse_effect(starter_named("spark")).value();
    source.parameters["power"] = {.value = glm::dvec4{1}};
    folder.write("parts/hit.json", to_json(source));
    open(effect_text(""));
    keys("ctrl+l");
    enter("parts/hit.json");
    fill("parameters/power/0/number", "3");
    click("id hit/fold");
    click("id hit/spark/row");
    fill("rate/rate/0/number", "50");
    fill("emitter/delay/0/number", "0.25");
    fill("timeline/seconds", "1");
    save_screenshot("editor-link");
    EXPECT_EQ(saved().emitters.at(0).link->overrides.size(), 2U);
    click("delay/revert");
    const Link link = saved().emitters.at(0).link.value();
    EXPECT_THAT(link.overrides, testing::ElementsAre(Override{"spark", "rate", "rate", "50"}));
    EXPECT_EQ(link.parameters.at("power").constant.value.x, 3);
    keys("Delete");
    EXPECT_TRUE(shows("id hit/spark/row")) << "a link's emitters are its source's to delete";

    click("inspector/note");
    keys("ctrl+d ctrl+s ctrl+Prior");
    await("the source's new emitter", [&] { return shows("id hit/spark_2/row"); });
    click("id hit/row");
    click("/Unlink");
    const Emitter group = saved().emitters.at(0);
    EXPECT_FALSE(group.link);
    EXPECT_EQ(group.children.at(0).spawn.at(0).number("rate"), 50);
    keys("ctrl+z");
    std::filesystem::remove(folder / "parts/hit.json");
    await("the error", [&] { return !shows("id hit/spark/row"); });
    EXPECT_THAT(folder.read("controls"),
                testing::ContainsRegex("problems/.*hit: .*parts/hit.json"));
    crash_once_autosaved(1);

    launch("a.json");
    click("/Recover");
    EXPECT_TRUE(saved().emitters.at(0).link == link) << "a missing source loses nothing";
}

TEST_F(Studio, TheLibraryFindsFilesAndTheyCanBeDraggedIn) {
    folder.write("fx/glow.json", starter_named("glow"));
    folder.write("art/wedge.obj", "v 0 1 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    for (const std::string name : {"burst", "magic_circle", "star"}) {
        std::filesystem::copy(MOTE_SOURCE_DIR "/assets/textures/" + name + ".png", folder / "art");
    }
    open(starter_named("first"));
    click("/Library");
    await("the listing", [&] { return shows("star.png/tile"); });
    EXPECT_GT(brightest(screen("wedge.obj/tile", 24)), 0.1) << "it shows without further input";
    save_screenshot("editor-library");
    for (int i = 0; i < 2000; ++i) {
        folder.write(fmt::format("many/{}.png", i), "");
    }
    await("the new files", [&] { return shows("/0.png/tile"); });
    EXPECT_FALSE(shows("/1999.png/tile")) << "only the rows in view are drawn";
    fill("library/search", "art/");
    click("jump/renderers");
    drag_onto("star.png/tile", "billboard/texture/path");
    EXPECT_EQ(saved().emitters.at(0).renderers.at(0)["texture"],
              Value{std::string{"art/star.png"}});
    EXPECT_GT(brightest(screen("star.png/tile", 24)), 0.5) << "its thumbnail shows";
    EXPECT_GT(brightest(screen("wedge.obj/tile", 24)), 0.1);

    click("star.png/tile", 3);
    click("/Where is this used?");
    await("the effect", [&] { return shows("a.json/a/tile"); });
    click("Show every file");
    drag_onto("wedge.obj/tile", "viewport/image");
    click("/Use as the particle mesh");
    EXPECT_EQ(saved().emitters.at(0).renderers.at(1)["mesh"], Value{std::string{"art/wedge.obj"}});
    keys("ctrl+z");
    click("library/search");
    keys("ctrl+a");
    enter("glow");
    drag_onto("glow/tile", "viewport/image");
    const Effect effect = saved();
    EXPECT_EQ(effect.emitters.at(1).link.value().file, "fx/glow.json");
    EXPECT_EQ(effect.emitters.at(0).renderers.size(), 1U);
    click("library/search");
    keys("ctrl+a");
    enter(".jpg");
    EXPECT_TRUE(shows("Nothing matches.")) << "its own thumbnails are not a part of the project";
}

TEST_F(Studio, PanelsMoveAndStayThere) {
    open(starter_named("first"));
    const glm::ivec2 inspector = position_of("jump/emitter");
    drag_onto("inspector/grip", "docks/left_top");
    drag_onto("/History", "docks/right_bottom");
    quit();

    launch("");
    EXPECT_LT(position_of("jump/emitter").x, 200);
    EXPECT_GT(position_of("as opened").x, inspector.x);
    EXPECT_FALSE(shows("id first/row"));
    keys("ctrl+0");
    EXPECT_EQ(position_of("jump/emitter"), inspector);
}

} // namespace
} // namespace mote::test
