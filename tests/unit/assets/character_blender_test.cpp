// Compares poses with those that characters/make_fixtures.py recorded in Blender.

#include "unit/assets/character_files.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace mote::test {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAre;

const std::filesystem::path blender_fixtures = MOTE_SOURCE_DIR "/tests/unit/assets/characters";
constexpr float blender_margin = 1e-4F; // In metres.

nlohmann::json blender_poses(const std::filesystem::path& file) {
    return nlohmann::json::parse(
        std::ifstream{blender_fixtures / file.filename().replace_extension(".json")});
}

glm::vec3 recorded_point(const nlohmann::json& at) {
    return {at[0].get<float>(), at[1].get<float>(), at[2].get<float>()};
}

void expect_as_in_blender(const Character& character, const CharacterPose& pose,
                          const nlohmann::json& recorded) {
    SCOPED_TRACE(recorded["clip"].dump() + " at " + recorded["time"].dump());
    const std::vector<Triangle> triangles = posed_triangles(character, pose);
    EXPECT_EQ(triangles.size(), recorded["triangles"]);
    // Blender numbers the vertices differently.
    for (const nlohmann::json& vertex : recorded["vertices"]) {
        const glm::vec3 expected = recorded_point(vertex);
        float nearest = std::numeric_limits<float>::max();
        for (const Triangle& triangle : triangles) {
            for (const glm::vec3& corner : triangle) {
                nearest = std::min(nearest, glm::distance(corner, expected));
            }
        }
        EXPECT_LT(nearest, blender_margin) << vertex;
    }
    for (const auto& [name, at] : recorded["bones"].items()) {
        const glm::mat4& bone = pose.bones.at(character.find_bone(name).value_or(max_bones));
        EXPECT_LT(glm::distance(glm::vec3{bone[3]}, recorded_point(at)), blender_margin) << name;
    }
}

/// Returns the signed volume that the triangles on one bone enclose.
float volume_on_bone(const Character& character, std::string_view name) {
    float volume = 0;
    for (std::size_t i = 0;
         const auto& [a, b, c] : posed_triangles(character, pose_of(character))) {
        const SkinnedVertex& vertex = character.vertices[character.triangles[i++].x];
        if (character.joints[vertex.joints.x].bone == character.find_bone(name)) {
            volume += glm::dot(a, glm::cross(b, c)) / 6;
        }
    }
    return volume;
}

class BlenderRig : public testing::TestWithParam<std::string> {};

TEST_P(BlenderRig, PlaysAsInBlender) {
    Omissions omitted;
    const auto rig = load_character(blender_fixtures / ("rig." + GetParam()), omitted);
    ASSERT_TRUE(rig) << to_string(rig.error());
    EXPECT_THAT(omitted, IsEmpty());
    EXPECT_THAT(names_of_parts(rig->bones), UnorderedElementsAre("Armature", "body", "hip", "spine",
                                                                 "hand.L", "prop", "socket"));
    EXPECT_THAT(names_of_parts(rig->morph_targets), testing::ElementsAre("bulge", "flare"));
    EXPECT_THAT(pose_of(*rig).morph_weights, testing::ElementsAre(0, 0.25));
    // The prop is a mirrored box of 0.08 m^3, scaled by 0.12 and then by 0.21.
    EXPECT_NEAR(volume_on_bone(*rig, "prop"), 0.08 * 0.12 * 0.21, 1e-5);

    // An FBX take has a start, but a glTF animation always begins at zero.
    const bool is_fbx = GetParam() == "fbx";
    const nlohmann::json poses = blender_poses("rig");
    ASSERT_EQ(poses.size(), 8U);
    for (const nlohmann::json& recorded : poses) {
        const Clip* clip =
            rig->find_clip((is_fbx ? "Armature|" : "") + recorded["clip"].get<std::string>());
        ASSERT_NE(clip, nullptr);
        const float start = recorded["start"];
        const float skipped = is_fbx ? start : 0;
        EXPECT_NEAR(clip->duration, start + 0.5F - skipped, 1e-5);
        expect_as_in_blender(*rig, pose_of(*rig, clip, recorded["time"].get<float>() - skipped),
                             recorded);
    }
}

INSTANTIATE_TEST_SUITE_P(Characters, BlenderRig, testing::Values("glb", "fbx"));

TEST(CharacterSamples, PlayAsInBlender) {
    const std::filesystem::path samples = MOTE_SOURCE_DIR "/../shared/samples/meshes";
    if (!std::filesystem::exists(samples)) {
        GTEST_SKIP() << "There are no sample meshes beside the source";
    }
    for (const char* name :
         {"RiggedSimple.glb", "quad_skin.glb", "AnimatedMorphCube.gltf", "OrientationTest.glb",
          "blender_340_y_up_7400_binary.fbx", "blender_340_z_up_7400_binary.fbx"}) {
        SCOPED_TRACE(name);
        Omissions omitted;
        const auto character = load_character(samples / name, omitted);
        ASSERT_TRUE(character) << to_string(character.error());
        const nlohmann::json poses = blender_poses(name);
        ASSERT_FALSE(poses.empty());
        for (const nlohmann::json& recorded : poses) {
            expect_as_in_blender(*character, first_clip_pose(*character, recorded["time"]),
                                 recorded);
        }
    }
}

} // namespace
} // namespace mote::test
