#include "assets/import/field_file.hpp"
#include "assets/import/file_assets.hpp"
#include "assets/import/mesh_file.hpp"
#include "editor/document/document.hpp"
#include "effect/io/effect_file.hpp"
#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

double signed_volume(const Mesh& mesh) {
    double volume = 0;
    for (const Triangle& one : mesh) {
        volume += glm::dot(one[0], glm::cross(one[1], one[2])) / 6;
    }
    return volume;
}

TEST(Meshes, LoadFromEveryFormatWithTheirNodesTransforms) {
    const Folder folder;
    const std::string box = box_obj({0, 0, 0}, {1, 2, 3});
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFileFromMemory(box.data(), box.size(), aiProcess_Triangulate, "obj");
    ASSERT_NE(scene, nullptr);
    aiMatrix4x4::Scaling({2, 2, 2}, scene->mRootNode->mChildren[0]->mTransformation);
    for (const auto& [format, name] : {std::pair{"gltf2", "a.gltf"},
                                       {"glb2", "a.GLB"},
                                       {"obj", "a.obj"},
                                       {"stl", "a.stl"},
                                       {"stlb", "b.stl"},
                                       {"ply", "a.ply"},
                                       {"fbxa", "a.fbx"}}) {
        ASSERT_EQ(Assimp::Exporter{}.Export(scene, format, (folder / name).string()), AI_SUCCESS);
        const auto mesh =
            load_model(folder / name).map([](const Model& model) { return triangles_of(model); });
        ASSERT_TRUE(mesh) << to_string(mesh.error());
        EXPECT_EQ(mesh->size(), 12U) << name;
        // An FBX file's unit is the centimetre, unless it says otherwise.
        EXPECT_NEAR(signed_volume(*mesh) * (format == std::string{"fbxa"} ? 1e6 : 1), 48, 1e-3)
            << name;
    }
}

TEST(Meshes, ThirdPartyFilesLoad) {
    const std::filesystem::path samples = MOTE_SOURCE_DIR "/../shared/samples/meshes";
    if (!std::filesystem::exists(samples)) {
        GTEST_SKIP() << "there are no sample meshes beside the project";
    }
    FileAssets assets{samples};
    for (const auto& entry : std::filesystem::directory_iterator{samples}) {
        if (entry.path().extension() == ".bin") {
            continue; // A glTF file's buffer.
        }
        for (const AssetUse use : {AssetUse::Surface, AssetUse::Bvh}) {
            const auto table = assets.table(entry.path().filename().string(), use);
            EXPECT_TRUE(table) << to_string(table.error());
        }
    }
}

TEST(AssetCache, ABadAssetIsReportedWithItsFileAndCause) {
    const auto still = [](glm::vec3 /*cell*/) { return glm::vec3{0}; };
    const std::string fga = fga_file({2, 1, 1}, "0,0,0,1,1,1", still);
    const std::string vf = vf_file({2, 1, 1}, still);
    const std::vector<std::tuple<std::string, std::string, AssetUse, const char*>> cases{
        {"a.glb", "not a mesh at all, though long enough", AssetUse::Bvh, "cannot be read"},
        {"a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", AssetUse::Bvh, "cannot be read"},
        {"b.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\nl 1 2\n", AssetUse::Surface, "no triangles"},
        {"c.obj", "v 0 0 0\nv 1 0 0\nv nan 1 0\nf 1 2 3\n", AssetUse::Surface,
         "not a finite number"},
        {"d.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n", AssetUse::Volume, "encloses no volume"},
        {"a.blend", "BLENDER", AssetUse::Bvh, ".glb, .gltf"},
        {"a.tga", tga_file(1, {glm::ivec3{0}}), AssetUse::Mask, "all black"},
        {"a.fga", fga + "1,", AssetUse::Field, "need 6 numbers, and it has 7"},
        {"b.fga", fga + "\nnan,", AssetUse::Field, "line 6: value 16 is not a finite number"},
        {"c.fga", "model\n  schema 1.1\n", AssetUse::Field, "line 1: value 1"},
        {"d.fga", "9999,9999,9999,0,0,0,1,1,1,", AssetUse::Field, "16777216 cells at most"},
        {"e.fga", fga_file({2, 1, 1}, "0,0,0,1,0,1", still), AssetUse::Field, "no volume"},
        {"f.fga", "", AssetUse::Field, "ends before"},
        {"a.vf", vf.substr(0, 30), AssetUse::Field, "need 34 bytes, and it has 30"},
        {"b.vf", "VF_F" + vf.substr(4), AssetUse::Field, "one number a cell"},
        {"c.vf", vf_file({2, 1, 1}, [](glm::vec3 cell) { return cell / 0.0F; }), AssetUse::Field,
         "cell 0: the vector is not finite"}};
    const Folder folder;
    FileAssets assets{folder.path()};
    for (const auto& [name, bytes, use, cause] : cases) {
        folder.write(name, bytes);
        const auto table = assets.table(name, use);
        ASSERT_FALSE(table) << name;
        EXPECT_THAT(to_string(table.error()), AllOf(HasSubstr(name + ": "), HasSubstr(cause)));
    }
}

TEST(Fields, AnFgaReadsWithAnySpacingAndLineEnds) {
    const Folder folder;
    folder.write("a.fga", "\xEF\xBB\xBF"
                          "1.0, 1, 2.0,\r\n-100 -200 -300\t100,200,300,1,2,3,\r\n+4e0,5,6");
    const VectorField field = load_field(folder / "a.fga").value();
    EXPECT_EQ(field.size, (glm::ivec3{1, 2, 1}));
    EXPECT_EQ(field.box.max, (glm::vec3{1, 3, 2}));
    EXPECT_EQ(field.vectors, (std::vector<glm::vec3>{{1, 3, 2}, {4, 6, 5}}));
}

TEST(AssetCache, ReloadsAnAssetOnlyWhenItChanges) {
    const Folder folder;
    FileAssets assets{folder.path()};
    EXPECT_FALSE(assets.table("a.obj", AssetUse::Bvh));
    EXPECT_FALSE(assets.evict_changed());
    folder.write("a.obj", box_obj({0, 0, 0}, {1, 1, 1}));
    EXPECT_TRUE(assets.evict_changed());
    const auto table = assets.table("a.obj", AssetUse::Bvh).value();
    EXPECT_FALSE(assets.evict_changed());
    EXPECT_EQ(assets.table("a.obj", AssetUse::Bvh).value(), table);
}

TEST(ModuleFiles, FollowASaveAsAndReportErrorsWithTheirLocation) {
    const Folder folder;
    const std::string header = R"(/* {"id": "mine", "stage": "force", "description": ""} */)";
    folder.write("mine.glsl", header);
    folder.write(
        "a.json",
        effect_text(R"({"modules": [{"type": "mine"}, {"type": "field_flow", "field": "a.vf"}]})",
                    R"("module_files": ["mine.glsl"])"));
    folder.write("deep/er", "");
    editor::Document document = editor::Document::open(folder / "a.json").value();
    ASSERT_TRUE(document.save_as(folder / "deep/b.json"));
    EXPECT_THAT(folder.read("deep/b.json"),
                AllOf(HasSubstr("\"../mine.glsl\""), HasSubstr("\"../a.vf\"")));
    EXPECT_TRUE(load_effect(folder / "deep/b.json") == document.effect());
    EXPECT_FALSE(document.changed_on_disk());
    folder.write("deep/b.json", "{}");
    EXPECT_TRUE(document.changed_on_disk());

    folder.write("mine.glsl", header + "\n#include \"../secret\"\n");
    EXPECT_THAT(to_string(load_effect(folder / "a.json").error()),
                AllOf(HasSubstr("a.json: module_files[0]: "),
                      HasSubstr("mine.glsl: line 2: a module cannot include")));
}

} // namespace
} // namespace mote::test
