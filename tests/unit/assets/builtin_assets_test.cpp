#include "assets/baked_file.hpp"
#include "assets/builtin/builtin_geometry.hpp"
#include "assets/builtin/builtin_pack.hpp"
#include "assets/builtin/builtin_textures.hpp"
#include "assets/builtin/obj_file.hpp"
#include "core/asset_provider.hpp"
#include "core/embedded.hpp"
#include "core/names.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>
#include <stb_image.h>

#include <cmath>
#include <numbers>

namespace mote::test {
namespace {

TEST(BuiltinAssets, APackHoldsOnlyTheNamedAssetsAndRefusesDamage) {
    BuiltinPack pack;
    add_to_pack(pack, "builtin:ring", AssetUse::Vertices); // There is such a texture too.
    add_to_pack(pack, "builtin:puff", AssetUse::Mask);     // And one called puff_normals.
    add_to_pack(pack, "glow.png", AssetUse::Texture);
    ASSERT_THAT(pack, testing::ElementsAre(testing::Key("meshes/ring.motemesh"),
                                           testing::Key("textures/puff.png")));
    EXPECT_EQ(bake(read_baked_model(pack.begin()->second).value()),
              bake(load_builtin_model("builtin:ring").value()));

    add_to_pack(pack, "builtin:flame", AssetUse::Texture);
    EXPECT_EQ(pack.size(), 2 + load_builtin_texture("builtin:flame").value().size());
    const std::string file = bake(pack);
    EXPECT_EQ(read_builtin_pack(file).value(), pack);
    EXPECT_FALSE(read_builtin_pack(file.substr(0, file.size() - 1)));
    EXPECT_FALSE(read_builtin_pack(with_baked_header(file.substr(0, 8), "\x81\x01")));
}

TEST(BuiltinAssets, EveryEmbeddedFileLoadsUnderASnakeCaseName) {
    std::size_t files = 0;
    const auto expect_loads = [&](const std::string& name, const auto& asset, std::size_t count) {
        EXPECT_TRUE(is_snake_case(name.substr(builtin_prefix.size()))) << name;
        EXPECT_TRUE(asset) << name << ": " << to_string(asset.error());
        files += count;
    };
    for (const std::string& name : builtin_texture_names()) {
        const auto frames = load_builtin_texture(name);
        expect_loads(name, frames, frames ? frames->size() : 0);
    }
    for (const std::string& name : builtin_mesh_names()) {
        expect_loads(name, load_builtin_model(name), 1);
    }
    for (const std::string& name : builtin_field_names()) {
        expect_loads(name, load_builtin_field(name), 1);
    }
    for (const std::string& name : builtin_character_names()) {
        expect_loads(name, load_builtin_character(name), 1);
    }
    EXPECT_EQ(files, embedded_assets().size()) << "A flipbook's frame is misnamed or missing";
}

TEST(BuiltinAssets, AnUnknownNameSuggestsTheNearest) {
    EXPECT_EQ(to_string(load_builtin_model("builtin:cueb").error()),
              R"(builtin:cueb: Mote has no such mesh. Did you mean "builtin:cube"?)");
    EXPECT_FALSE(load_builtin_model("builtin:cube.obj"));
    EXPECT_FALSE(load_builtin_texture("builtin:flame/flame_000"));
    EXPECT_FALSE(load_builtin_field("builtin:cube"));
}

TEST(BuiltinAssets, FlipbooksHave32Frames) {
    for (const std::string name : {"builtin:flame", "builtin:smoke"}) {
        const Frames frames = load_builtin_texture(name).value();
        EXPECT_EQ(frames.size(), 32U) << name;
        EXPECT_EQ(frames.front().size, glm::ivec2{112}) << name;
    }
}

TEST(BuiltinAssets, TexturesStayUprightIfTheHostFlipsItsOwnImages) {
    const Image upright = load_builtin_texture("builtin:spark").value().front();
    stbi_set_flip_vertically_on_load(1);
    const auto loaded = load_builtin_texture("builtin:spark");
    stbi_set_flip_vertically_on_load(0);
    EXPECT_TRUE(loaded.value().front().pixels == upright.pixels);
}

TEST(BuiltinAssets, HillsKeepTheirHeightsTo16Bits) {
    const Image hills = load_builtin_texture("builtin:hills").value().front();
    ASSERT_EQ(hills.size, glm::ivec2{256});
    for (int i = 0; i < 256 * 256; ++i) {
        const glm::ivec2 pixel{i % 256, i / 256};
        const glm::dvec2 at = (glm::dvec2{pixel} + 0.5) / 128.0 - 1.0;
        const double height = 0.5 + 0.3 * std::sin(5 * at.x + 1) * std::cos(4 * at.y) +
                              0.2 * std::sin(9 * at.y + 7 * at.x * at.x);
        ASSERT_NEAR(linear_to_srgb(hills[pixel].r), height, 1e-5) << i;
    }
}

TEST(BuiltinAssets, TheSphereHasUnitRadiusAndVRunsDownFromItsTop) {
    const Model sphere = load_builtin_model("builtin:sphere").value();
    EXPECT_EQ(sphere.size(), 3U * 2 * 64 * 31);
    for (const Vertex& vertex : sphere) {
        ASSERT_NEAR(glm::length(vertex.position), 1, 1e-6);
        ASSERT_NEAR(glm::dot(vertex.position, vertex.normal), 1, 1e-3);
        ASSERT_NEAR(vertex.position.y, std::cos(std::numbers::pi * vertex.uv.y), 1e-6);
    }
}

TEST(BuiltinAssets, TheVorticesFillAFourMetreCube) {
    const VectorField field = load_builtin_field("builtin:vortices").value();
    EXPECT_EQ(field.size, glm::ivec3{48});
    EXPECT_EQ(field.box.min, glm::vec3{-2});
    EXPECT_EQ(field.box.max, glm::vec3{2});
}

TEST(BuiltinAssets, AnObjMayHaveQuadsAndOmitNormalsAndUvs) {
    const std::string positions = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
    const Model quad = decode_obj(positions + "f 1 2 3 4\nf 1 1 2\n").value();
    ASSERT_EQ(quad.size(), 6U);
    EXPECT_EQ(quad.front().normal, glm::vec3(0, 0, 1));
    EXPECT_EQ(quad.front().uv, glm::vec2{0.5F});
    EXPECT_FALSE(decode_obj(positions));
    EXPECT_FALSE(decode_obj(positions + "f 1 2 9\n"));
}

} // namespace
} // namespace mote::test
