#include "editor/document/document.hpp"
#include "editor/document/dropped_files.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/model/limits.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

using namespace std::string_literals;

std::string refusal_of(const std::filesystem::path& path) {
    const auto document = Document::open(path);
    return document ? "it opened" : to_string(document.error());
}

TEST(Opening, AnotherToolsFileIsNamedByItsContentsOrItsExtension) {
    const test::Folder folder;
    struct Case {
        std::string extension;
        std::string bytes;
        std::string tool;
    };
    const std::string xml = "<?xml version=\"1.0\"?>\n";
    for (
        const auto& [extension, bytes, tool] :
        {Case{".plist", xml + "<plist version=\"1.0\"><dict/></plist>", "Cocos2d"},
         {".plist", "bplist00\xD1\x01\x02\0\0\x08"s, "Cocos2d"},
         {".pex", "\xEF\xBB\xBF<particleEmitterConfig>", "Starling"},
         {".p", "sparks\r\n- Delay -\r\nactive: false", "libGDX"},
         {".tscn", "[gd_scene load_steps=3 format=3]", "Godot"},
         {".tres", "[gd_resource type=\"ParticleProcessMaterial\"]", "Godot"},
         {".res", "RSRC\0\0\0\0\x01"s, "Godot"},
         {".prefab", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n", "Unity"},
         {".vfx", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n", "Unity"},
         {".efkproj", xml + "<EffekseerProject>", "Effekseer"},
         {".efkefc", "EFKE\0\0\0\0INFO"s, "Effekseer"},
         {".efk", "SKFE\x0F\0\0\0\x01"s, "Effekseer"},
         {".uasset", "\xC1\x83\x2A\x9E\xF8\xFF\xFF\xFF", "Unreal"},
         {".json",
          R"({"metadata": {"generator": "Object3D.toJSON"}, "object": {"type": "ParticleEmitter"}})",
          "three.quarks"},
         {".json", R"({"metadata": {"generator": "Mote"}, "object": {"type": "ParticleEmitter"}})",
          "three.quarks"}}) {
        for (const std::string& name : {"sparks" + extension, "renamed.txt"s}) {
            folder.write(name, bytes);
            EXPECT_THAT(refusal_of(folder / name),
                        testing::AllOf(testing::HasSubstr(name + ": this is "),
                                       testing::HasSubstr(tool),
                                       testing::HasSubstr("Mote does not open"),
                                       testing::Not(testing::HasSubstr("quotes"))));
            EXPECT_TRUE(is_for_opening(folder / name)) << name;
        }
    }
    folder.write("binary.PREFAB", "\0\0\x01\x80\0\0\x20"s);
    EXPECT_THAT(refusal_of(folder / "binary.PREFAB"), testing::HasSubstr("Unity"));
    std::filesystem::resize_file(folder / "binary.PREFAB", limits::file_bytes + 1);
    EXPECT_THAT(refusal_of(folder / "binary.PREFAB"), testing::HasSubstr("Unity"));
}

TEST(Opening, AnEffectIsRecognisedUnderAnyExtension) {
    const test::Folder folder;
    const std::string text = test::effect_text("", R"("name": "[gd_scene <plist")");
    folder.write("odd.p", text);
    EXPECT_EQ(refusal_of(folder / "odd.p"), "it opened");
    EXPECT_TRUE(is_for_opening(folder / "odd.p"));
    folder.write("odd.p", text + ",");
    EXPECT_THAT(refusal_of(folder / "odd.p"), testing::HasSubstr("not valid JSON"));

    for (const char* other : {"notes.txt", "mesh.gltf", "lift.glsl"}) {
        folder.write(other, "{}");
        EXPECT_FALSE(is_for_opening(folder / other)) << other;
    }
}

TEST(Opening, ABundleOpensByItsFolder) {
    const test::Folder folder;
    folder.write("hit/effect.json", test::effect_text(""));
    EXPECT_TRUE(is_for_opening(folder / "hit"));
    const Document document = Document::open(folder / "hit/").value();
    EXPECT_EQ(document.path(), folder / "hit/effect.json");
    EXPECT_EQ(document.title(), "hit/effect.json");
    EXPECT_THAT(refusal_of(folder.path()), testing::HasSubstr("this folder has no effect.json"));
}

TEST(Opening, AnEffectHasItsFilesNameUntilOneIsTyped) {
    for (const auto& [file, name] : {std::pair{"/fx/hit_spark.json", "hit_spark"},
                                     {"Hit v1.2.json", "Hit v1.2"},
                                     {"/fx/hit/effect.json", "hit"},
                                     {"/fx/hit/assets/.././effect.json", "hit"},
                                     {"effect.json", "effect"},
                                     {"", "Untitled"}}) {
        EXPECT_EQ(name_of(Effect{}, file), name);
        EXPECT_EQ(name_of(Effect{.name = "untitled"}, file), "untitled");
    }
}

} // namespace
} // namespace mote::editor
