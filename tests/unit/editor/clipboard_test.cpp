#include "editor/document/clipboard.hpp"
#include "editor/document/edits.hpp"
#include "effect/io/effect_file.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

TEST(Clipboard, CarriesAnEmitterItsParametersAndItsAssetsToAnotherEffect) {
    const Effect source = test::make_effect(
        R"({"name": "a", "initial": {"size": {"expression": "big"}}, "children": [{"name": "b"}],
            "renderers": [{"type": "billboard", "texture": "art/x.png"}]})",
        R"("parameters": {"big": {"value": 2}, "unused": {"value": 1}})");
    Effect target = test::make_effect(R"({"name": "a"})", R"("parameters": {"big": {"value": 7}})");
    const auto pasted = paste_part(target, "/fx/two", {"a"}, copy_part(source, "/fx/one", {"a"}));
    ASSERT_TRUE(pasted) << to_string(pasted.error());
    const Emitter& copy = target.emitters.at(1);
    EXPECT_EQ(copy.id, "a_2");
    EXPECT_EQ(copy.children.at(0).name, "b");
    EXPECT_TRUE(copy.renderers.at(0)["texture"] == Value{"../one/art/x.png"});
    EXPECT_EQ(target.parameters.size(), 2U);
    EXPECT_EQ(target.parameters.at(std::get<Quantity>(copy.initial["size"]).expression).value.x, 2);
    EXPECT_TRUE(parse_effect(to_json(target)));
}

TEST(Clipboard, CarriesAModuleFile) {
    const test::Folder folder;
    folder.write("one/m.glsl", R"(/* {"id": "mine", "stage": "force", "description": ""} */)");
    const Effect source = test::make_effect(R"({"name": "a", "modules": [{"type": "mine"}]})",
                                            R"("module_files": ["m.glsl"])", folder / "one");
    Effect target;
    for (int time = 0; time < 2; ++time) {
        ASSERT_TRUE(
            paste_part(target, folder.path(), {}, copy_part(source, folder / "one", {"a"})));
    }
    ASSERT_EQ(target.module_files.size(), 1U);
    EXPECT_EQ(target.module_files[0]->file, "one/m.glsl");
    EXPECT_TRUE(parse_effect(to_json(target), folder.path()).value() == target);
}

TEST(Clipboard, RefusesOtherTextAndChangesNothing) {
    Effect effect = starter_effect();
    for (const char* text :
         {"", "hello", "[1]", R"({"type": "gravty"})", R"({"type": "on_death"})"}) {
        EXPECT_FALSE(paste_part(effect, {}, {"emitter"}, text)) << text;
    }
    EXPECT_TRUE(effect == starter_effect());
    EXPECT_TRUE(paste_part(effect, {}, {"emitter"}, R"({"type": "gravity"})"));
}

} // namespace
} // namespace mote::editor
