#include "assets/import/mesh/uri.hpp"
#include "assets/import/mesh_file.hpp"
#include "unit/assets/character_files.hpp"
#include "unit/assets/character_gltf.hpp"

#include <glm/gtc/constants.hpp>

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr float root_half = 0.70710678F;

TEST_F(CharacterFiles, BonesAreTheNodesWithTheirNamesAndParentsFirst) {
    CharacterGltf gltf{R"({"scenes": [{"nodes": [3, 2]}], "skins": [{"joints": [1, 0]}], "nodes": [
        {"name": "hand.L"}, {"name": "twin", "children": [0]},
        {"name": "twin", "mesh": 0, "skin": 0}, {"children": [1]}]})"};
    const Character character = load("a.glb", gltf.glb());
    EXPECT_THAT(names_of_parts(character.bones), ElementsAre("node_3", "twin", "hand.L", "twin"));
    EXPECT_EQ(character.bones[0].parent, std::nullopt);
    EXPECT_EQ(character.bones[2].parent, 1U);
    EXPECT_EQ(character.bones[3].parent, std::nullopt);
    EXPECT_THAT(omitted, IsEmpty());

    const CharacterGltf one_root{R"({"nodes": [{"name": "ROOT", "mesh": 0}]})"};
    EXPECT_THAT(names_of_parts(load("a.glb", one_root.glb()).bones), ElementsAre("ROOT"));
}

TEST_F(CharacterFiles, ASkinFollowsItsJointsAndAnUnweightedVertexItsNode) {
    CharacterGltf gltf{R"({"scenes": [{"nodes": [0, 1, 2]}], "skins": [{"joints": [1, 2]}],
        "nodes": [{"mesh": 0, "skin": 0, "translation": [0, 0, 5]}, {}, {}]})"};
    gltf.set_attribute("JOINTS_0",
                       gltf.add<std::uint8_t>("VEC4", {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0}));
    // Weights may be normalised integers.
    gltf.set_attribute("WEIGHTS_0",
                       gltf.add<std::uint8_t>("VEC4", {0, 0, 0, 0, 204, 51, 0, 0, 255, 0, 0, 0}));
    gltf.animate(2, "rotation", "LINEAR", {0, 2},
                 gltf.add<float>("VEC4", {0, 0, 0, 1, 0, 0, root_half, root_half}));
    const Character character = load("a.glb", gltf.glb());
    EXPECT_THAT(names_of_parts(character.clips), ElementsAre("clip_1"));
    EXPECT_EQ(character.clips[0].duration, 2);
    for (const float seconds : {0.0F, 0.5F, 2.0F}) {
        const float angle = seconds * glm::quarter_pi<float>();
        expect_posed_corners(character, seconds,
                             {{0, 0, 5},
                              {0.8 + 0.2 * std::cos(angle), 0.2 * std::sin(angle), 0},
                              {-2 * std::sin(angle), 2 * std::cos(angle), 0}});
    }
    EXPECT_THAT(omitted, IsEmpty());
}

TEST_F(CharacterFiles, TheFourLargestWeightsAreKeptAndALossIsReported) {
    const auto with_fifth_weight = [&](float fifth) {
        CharacterGltf gltf{R"({"scenes": [{"nodes": [0, 1, 2, 3, 4, 5]}],
            "skins": [{"joints": [1, 2, 3, 4, 5]}], "nodes": [{"mesh": 0, "skin": 0}, {}, {}, {}, {}, {}]})"};
        const auto set_on_each_corner = [&](const char* name, auto four) {
            auto numbers = four;
            numbers.insert(numbers.end(), four.begin(), four.end());
            numbers.insert(numbers.end(), four.begin(), four.end());
            gltf.set_attribute(name, gltf.add("VEC4", numbers));
        };
        set_on_each_corner("JOINTS_0", std::vector<std::uint8_t>{0, 1, 2, 3});
        set_on_each_corner("JOINTS_1", std::vector<std::uint8_t>{4, 0, 0, 0});
        set_on_each_corner("WEIGHTS_0", std::vector<float>{0.16F, fifth, 0.08F, 0.24F});
        set_on_each_corner("WEIGHTS_1", std::vector<float>{0.32F, 0, 0, 0});
        return load("a.glb", gltf.glb());
    };
    const Character character = with_fifth_weight(0.05F);
    EXPECT_THAT(omitted, ElementsAre(HasSubstr("four largest")));
    const SkinnedVertex& vertex = character.vertices[1];
    EXPECT_LT(glm::distance(vertex.weights, glm::vec4(0.4, 0.3, 0.2, 0.1)), 1e-6);
    for (int i = 0; const unsigned bone : {5U, 4U, 1U, 3U}) {
        EXPECT_EQ(character.joints[vertex.joints[i++]].bone, bone);
    }
    with_fifth_weight(1e-5F);
    EXPECT_THAT(omitted, IsEmpty());
}

TEST_F(CharacterFiles, AMirroredNodeFacesOutwardsAndKeepsItsAxisWhileItTurns) {
    CharacterGltf gltf{R"({"nodes": [{"mesh": 0, "scale": [-1, 1, 1]}]})"};
    gltf.animate(0, "rotation", "LINEAR", {0, 1},
                 gltf.add<std::int16_t>("VEC4", {0, 0, 0, 32767, 0, 0, -23170, 23170}));
    const Character character = load("a.glb", gltf.glb());
    EXPECT_EQ(character.joints.size(), 1U);
    expect_posed_corners(character, 0, {{0, 0, 0}, {0, 2, 0}, {-1, 0, 0}});
    expect_posed_corners(character, 1, {{0, 0, 0}, {2, 0, 0}, {0, 1, 0}});
    EXPECT_EQ(character.vertices[0].normal, glm::vec3(0, 0, 1));
}

TEST_F(CharacterFiles, AStepSamplerHoldsEachKeyUntilTheNext) {
    CharacterGltf gltf;
    gltf.animate(0, "translation", "STEP", {1, 2, 3, 4},
                 gltf.add<float>("VEC3", {1, 0, 0, 5, 0, 0, 5, 0, 0, 7, 0, 0}));
    const Character character = load("a.glb", gltf.glb());
    for (const auto& [seconds, x] :
         std::map<float, float>{{0, 1}, {1.999F, 1}, {2, 5}, {3.999F, 5}, {4, 7}}) {
        EXPECT_EQ(first_clip_pose(character, seconds).bones[0][3].x, x) << seconds;
    }
}

TEST_F(CharacterFiles, CubicSamplersFollowTheirTangents) {
    CharacterGltf gltf;
    gltf.add_target({0, 0, 1, 0, 0, 0, 0, 0, 0});
    gltf.add_target({0, 0, 0, 0, 0, 1, 0, 0, 0});
    // From t = 1 to 3, x is t^3 / 27, and the weights are t^2 / 9 and -t. The 9s must go unused.
    gltf.animate(0, "translation", "CUBICSPLINE", {1, 3},
                 gltf.add<float>("VEC3", {9, 9, 9, 1 / 27.0F, 0, 0, 1 / 9.0F, 0, 0, //
                                          1, 0, 0, 1, 0, 0, 9, 9, 9}));
    gltf.animate(0, "weights", "CUBICSPLINE", {1, 3},
                 gltf.add<float>("SCALAR", {9, 9, 1 / 9.0F, -1, 2 / 9.0F, -1, //
                                            6 / 9.0F, -1, 1, -3, 9, 9}));
    const Character character = load("a.glb", gltf.glb());
    for (const float t : {1.0F, 1.3F, 2.0F, 2.77F, 3.0F}) {
        const float x = t * t * t / 27;
        expect_posed_corners(character, t, {{x, 0, t * t / 9}, {x + 1, 0, -t}, {x, 2, 0}});
    }
}

TEST_F(CharacterFiles, EachNodeHasItsOwnMorphTargetsAndWeights) {
    CharacterGltf gltf{R"({"scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0}, {"mesh": 0, "weights": [0.75]}]})"};
    gltf.add_target({0, 0, 0, 0, 0, 4, 0, 0, 0});
    gltf.json["meshes"][0].update({{"weights", {0.25}}, {"extras", {{"targetNames", {"smile"}}}}});
    gltf.animate(1, "weights", "LINEAR", {0, 1}, gltf.add<float>("SCALAR", {0, 1}));
    const Character character = load("a.glb", gltf.glb());
    EXPECT_THAT(names_of_parts(character.morph_targets), ElementsAre("smile", "smile"));
    EXPECT_THAT(pose_of(character).morph_weights, ElementsAre(0.25, 0.75));
    EXPECT_EQ(character.morph_targets[0].deltas.size(), 1U);
    expect_posed_corners(character, 0.5F,
                         {{0, 0, 0}, {1, 0, 1}, {0, 2, 0}, {0, 0, 0}, {1, 0, 2}, {0, 2, 0}});
    EXPECT_THAT(omitted, IsEmpty());
}

TEST_F(CharacterFiles, CornersThatMorphApartStayApart) {
    CharacterGltf gltf;
    gltf.set_attribute("POSITION", gltf.add("VEC3", std::vector<float>(9)));
    gltf.add_target({0, 0, 0, 1, 0, 0, 0, 2, 0});
    gltf.json["meshes"][0]["weights"] = {1};
    expect_posed_corners(load("a.glb", gltf.glb()), 0, {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}});
}

TEST_F(CharacterFiles, KeysMayBeSparseAndInAnyKindOfBuffer) {
    CharacterGltf gltf;
    const std::size_t indices = gltf.add<std::uint8_t>("SCALAR", {1});
    const std::size_t output = gltf.add<float>("VEC3", {0, 0, 6});
    gltf.json["accessors"][output].merge_patch(
        {{"bufferView", nullptr},
         {"count", 2},
         {"sparse",
          {{"count", 1},
           {"indices", {{"bufferView", indices}, {"componentType", 5121}}},
           {"values", {{"bufferView", output}}}}}});
    gltf.animate(0, "translation", "LINEAR", {0, 2}, output);
    const std::vector<glm::vec3> halfway{{0, 0, 3}, {1, 0, 3}, {0, 2, 3}};
    expect_posed_corners(load("a.glb", gltf.glb()), 1, halfway);

    folder.write("deep/the keys.bin", gltf.buffer);
    for (const std::string& uri : {std::string{"the%20keys.bin"}, to_data_uri(gltf.buffer)}) {
        gltf.json["buffers"][0]["uri"] = uri;
        expect_posed_corners(load("deep/a.gltf", gltf.json.dump()), 1, halfway);
    }
}

TEST(DataUris, AreBase64WithPadding) {
    const std::map<std::string, std::string> encodings{
        {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xFB\xFF", "+/8="}};
    for (const auto& [bytes, base64] : encodings) {
        EXPECT_EQ(to_data_uri(bytes), "data:application/octet-stream;base64," + base64);
        EXPECT_EQ(from_data_uri("data:;base64," + base64), bytes);
    }
}

TEST_F(CharacterFiles, ASkeletonWithClipsNeedsNoMesh) {
    CharacterGltf gltf{R"({"nodes": [{"name": "socket"}]})"};
    gltf.json.erase("meshes");
    EXPECT_THAT(refusal("a.glb", gltf.glb()), HasSubstr("neither triangles nor animations"));

    gltf.animate(0, "translation", "LINEAR", {0, 2}, gltf.add<float>("VEC3", {0, 0, 0, 4, 0, 0}));
    const Character character = load("a.glb", gltf.glb());
    EXPECT_THAT(character.vertices, IsEmpty());
    EXPECT_EQ(first_clip_pose(character, 1).bones[0][3].x, 2);
}

TEST_F(CharacterFiles, ColoursAreMultipliedAndOneTextureIsKept) {
    CharacterGltf gltf{R"({"images": [{"uri": "skin.png"}, {"uri": "bumps.png"}],
        "textures": [{"source": 0}, {"source": 1}], "materials": [
        {"pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 0.25, 0.5], "baseColorTexture": {"index": 0}}},
        {"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}]})"};
    gltf.set_attribute("COLOR_0", gltf.add("VEC4", std::vector<float>(12, 0.5F)));
    gltf.set_attribute("TEXCOORD_0", gltf.add<std::uint16_t>("VEC2", {0, 0, 65535, 0, 0, 65535}));
    gltf.primitive()["material"] = 1;
    gltf.json["meshes"][0]["primitives"].push_back(nlohmann::json(gltf.primitive()));
    gltf.primitive()["material"] = 0;
    folder.write("skin.png", "the picture");
    const Character character = load("a.glb", gltf.glb());
    EXPECT_EQ(character.texture, "the picture");
    EXPECT_EQ(character.vertices.front().color, glm::vec4(0.25, 0.5, 0.125, 0.25));
    EXPECT_EQ(character.vertices.back().color, glm::vec4(0.5, 0, 0, -0.5));
    EXPECT_EQ(character.vertices[1].uv, glm::vec2(1, 0));
    EXPECT_THAT(omitted, IsEmpty());

    gltf.json["materials"][0] = {{"normalTexture", {{"index", 1}}}};
    EXPECT_EQ(load("a.glb", gltf.glb()).texture, "");
    EXPECT_THAT(omitted, ElementsAre(HasSubstr("textures other than")));
}

TEST_F(CharacterFiles, WhatIsLeftOutIsListed) {
    CharacterGltf gltf{R"({"scenes": [{"nodes": [0, 1]}], "skins": [{"joints": [2]}],
        "nodes": [{"mesh": 0, "skin": 0},
                  {"camera": 0, "matrix": [1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]}, {}],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 1, "zfar": 9}}]})"};
    for (const char* name : {"TEXCOORD_0", "TEXCOORD_1"}) {
        gltf.set_attribute(name, gltf.add("VEC2", std::vector<float>(6)));
    }
    gltf.animate(0, "pointer", "LINEAR", {0}, gltf.add<float>("SCALAR", {1}));
    load("a.glb", gltf.glb());
    EXPECT_THAT(omitted,
                ElementsAre(HasSubstr("animations of anything but"), "cameras", "extra UV sets",
                            HasSubstr("shear"), HasSubstr("joints are missing")));
}

TEST_F(CharacterFiles, APlainMeshIsRigidIndexedAndTheSameAsItsModel) {
    const std::map<std::string, std::string> squares{
        {"a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0.25\nf 1/1 2/1 3/1\nf 1/1 3/1 4/1\n"},
        {"a.ply", "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\n"
                  "property float z\nelement face 1\nproperty list uchar int vertex_indices\n"
                  "end_header\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n4 0 1 2 3\n"},
        {"a.stl", std::string(80, ' ') + raw_bytes<int>({2}) +
                      raw_bytes<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0}) + std::string(2, 0) +
                      raw_bytes<float>({0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0}) + std::string(2, 0)}};
    for (const auto& [name, bytes] : squares) {
        SCOPED_TRACE(name);
        const Character character = load(name, bytes);
        EXPECT_EQ(character.joints.size(), 1U);
        EXPECT_EQ(character.vertices.size(), 4U);
        const Model model = load_model(folder / name).value();
        EXPECT_EQ(posed_triangles(character, pose_of(character)), triangles_of(model));
        EXPECT_EQ(character.vertices[0].uv, model[0].uv);
        EXPECT_EQ(character.vertices[0].normal, model[0].normal);
        EXPECT_EQ(character.vertices[0].color, glm::vec4(1, 1, 1, -1));
    }
}

} // namespace
} // namespace mote::test
