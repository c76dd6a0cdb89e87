#include "unit/assets/character_files.hpp"
#include "unit/assets/character_gltf.hpp"

#include <numeric>

namespace mote::test {
namespace {

using testing::HasSubstr;

// The .gltf files have no buffer, so only a refusal that comes before Assimp can name the limit.
TEST_F(CharacterFiles, TooManyTrianglesBonesOrMorphTargetsAreRefusedAtOnce) {
    CharacterGltf gltf;
    gltf.json["accessors"][0]["count"] = 3 * (max_character_triangles + 1);
    EXPECT_THAT(refusal("a.gltf", gltf.json.dump()), HasSubstr("over 500000 triangles"));

    gltf = CharacterGltf{};
    const auto add_bone = [&] {
        gltf.json["scenes"][0]["nodes"].push_back(gltf.json["nodes"].size());
        gltf.json["nodes"].push_back(nlohmann::json::object());
    };
    while (gltf.json["nodes"].size() < max_bones) {
        add_bone();
    }
    EXPECT_EQ(load("a.glb", gltf.glb()).bones.size(), max_bones);
    add_bone();
    EXPECT_THAT(refusal("a.gltf", gltf.json.dump()), HasSubstr("over 1024 bones"));

    gltf = CharacterGltf{};
    gltf.primitive()["targets"] = std::vector(max_morph_targets, nlohmann::json{{"POSITION", 0}});
    EXPECT_EQ(load("a.glb", gltf.glb()).morph_targets.size(), max_morph_targets);
    gltf.add_target(std::vector<float>(9));
    EXPECT_THAT(refusal("a.gltf", gltf.json.dump()), HasSubstr("over 256 morph targets"));
}

TEST_F(CharacterFiles, TooManyJointsAreRefused) {
    // Each node's mesh has three joints, whose inverse bind matrices no other mesh has.
    CharacterGltf gltf{R"({"scenes": [{"nodes": [0, 1, 2]}], "nodes": [{}, {}, {}]})"};
    gltf.set_attribute("JOINTS_0",
                       gltf.add<std::uint8_t>("VEC4", {0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0}));
    gltf.set_attribute("WEIGHTS_0", gltf.add<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
    for (std::size_t skin = 0; 3 * skin <= max_bones; ++skin) {
        const std::size_t binds = gltf.add("VEC4", std::vector(48, static_cast<float>(skin)));
        gltf.json["accessors"][binds].update({{"type", "MAT4"}, {"count", 3}});
        gltf.json["skins"].push_back({{"joints", {0, 1, 2}}, {"inverseBindMatrices", binds}});
        gltf.json["scenes"][0]["nodes"].push_back(skin + 3);
        gltf.json["nodes"].push_back({{"mesh", 0}, {"skin", skin}});
    }
    EXPECT_THAT(refusal("a.glb", gltf.glb()), HasSubstr("over 1024 joints"));
}

TEST_F(CharacterFiles, TooManyMorphDeltasAreRefused) {
    CharacterGltf gltf;
    std::vector<float> positions(9 * (max_morph_deltas / max_morph_targets / 3 + 1));
    std::iota(positions.begin(), positions.end(), 1.0F);
    const std::size_t accessor = gltf.add("VEC3", positions);
    gltf.set_attribute("POSITION", accessor);
    gltf.primitive()["targets"] =
        std::vector(max_morph_targets, nlohmann::json{{"POSITION", accessor}});
    EXPECT_THAT(refusal("a.glb", gltf.glb()), HasSubstr("over 2000000 moved vertices"));
}

TEST_F(CharacterFiles, DamagedAnimationsAreRefused) {
    const auto moved = [](const std::vector<float>& times, const std::vector<float>& positions) {
        CharacterGltf gltf;
        gltf.animate(0, "translation", "LINEAR", times, gltf.add("VEC3", positions));
        return gltf;
    };
    EXPECT_THAT(refusal("a.glb", moved({1, 0}, {0, 0, 0, 1, 1, 1}).glb()),
                HasSubstr(R"(clip "clip_1": its keys are not in order)"));
    EXPECT_THAT(refusal("a.glb", moved({0, 1}, {0, 0, 0}).glb()), HasSubstr("one output for each"));
    EXPECT_THAT(refusal("a.glb", moved({0}, {0, NAN, 0}).glb()), HasSubstr("not a finite number"));

    CharacterGltf gltf = moved({0}, {0, 0, 0});
    gltf.json["accessors"][1]["count"] = 2;
    EXPECT_THAT(refusal("a.glb", gltf.glb()), HasSubstr("accessors[1]: the accessor reaches"));
    gltf.json["accessors"][1].merge_patch({{"bufferView", nullptr}, {"count", 4'000'000'000}});
    EXPECT_THAT(refusal("a.glb", gltf.glb()), HasSubstr("over 10000000 animation keys"));
    gltf.json["animations"][0]["channels"][0]["sampler"] = 7;
    EXPECT_THAT(refusal("a.glb", gltf.glb()), HasSubstr("cannot be read"));

    EXPECT_THAT(refusal("a.glb", gltf.glb().substr(0, 10)), HasSubstr("cannot be read"));
    EXPECT_THAT(refusal("a.blend", "BLENDER"), HasSubstr("not a kind of mesh"));
}

} // namespace
} // namespace mote::test
