#include "assets/baked_file.hpp"
#include "assets/import/asset_warnings.hpp"
#include "assets/import/file_assets.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"
#include "support/interchange_files.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

TEST(MeshColors, ABakedMeshKeepsThemAndIsRefusedIfTheyDoNotFit) {
    const Model triangle{{{0, 0, 0}, {0, 0, 1}, {0, 0}},
                         {{1, 0, 0}, {0, 0, 1}, {0, 0}},
                         {{0, 1, 0}, {0, 0, 1}, {0, 0}}};
    const MeshColors colors{std::vector(3, glm::vec4{0.5F}), {{1, 0, 1, -1}}, "image"};
    MeshColors read;
    ASSERT_TRUE(read_baked_model(bake(triangle, colors), &read));
    EXPECT_TRUE(read.of_vertices == colors.of_vertices && read.of_triangles == colors.of_triangles);
    EXPECT_EQ(read.texture, "image");

    EXPECT_FALSE(read_baked_model(bake(triangle, {std::vector(2, glm::vec4{1})})));
    EXPECT_FALSE(read_baked_model(bake(triangle, {std::vector(3, glm::vec4{std::nanf("")})})));
    EXPECT_FALSE(
        read_baked_model(with_baked_header("MOTECMSH", raw_bytes<std::uint32_t>({~0U, 1, 0}))));
}

TEST(MeshColors, AGltfTexturesUriIsDecodedAndAMissingOneIsNamed) {
    const Folder folder;
    folder.write(
        "a.glb",
        glb_file(
            R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}], "images": [{"uri": "my%20arrow.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36}]})",
            raw_bytes<float>({0, 0, 0, 1, 0, 0, 0, 1, 0})));
    const Effect effect =
        make_effect(R"({"renderers": [{"type": "mesh", "mesh": "a.glb", "file_material": true}]})");
    const auto warnings = [&] {
        FileAssets assets{folder.path()};
        EXPECT_TRUE(assets.table("a.glb", AssetUse::Vertices));
        return to_string(to_diagnostics(import_warnings(effect, assets), effect));
    };
    EXPECT_THAT(warnings(), HasSubstr(R"(missing or unreadable texture "my arrow.png")"));
    folder.write("my arrow.png", "image");
    EXPECT_EQ(warnings(), "");
}

} // namespace
} // namespace mote::test
