#include "assets/baked_character.hpp"
#include "assets/baked_file.hpp"
#include "unit/assets/character_files.hpp"

#include <functional>

namespace mote::test {
namespace {

class BakedCharacter : public testing::Test {
protected:
    Omissions omitted;
    Character rig =
        load_character(MOTE_SOURCE_DIR "/tests/unit/assets/characters/rig.glb", omitted).value();

    static void expect_damaged(const std::string& bytes) {
        const auto read = read_baked_character(bytes);
        ASSERT_FALSE(read);
        EXPECT_THAT(to_string(read.error()), testing::HasSubstr("damaged"));
    }
};

TEST_F(BakedCharacter, ComesBackWhole) {
    rig.texture = std::string{"a\0picture", 9};
    const Character read = read_baked_character(bake(rig)).value();
    EXPECT_EQ(bake(read), bake(rig));
    EXPECT_EQ(read.texture, rig.texture);
    EXPECT_EQ(names_of_parts(read.bones), names_of_parts(rig.bones));
    EXPECT_EQ(names_of_parts(read.morph_targets), names_of_parts(rig.morph_targets));
    ASSERT_EQ(names_of_parts(read.clips), names_of_parts(rig.clips));
    EXPECT_EQ(read.clips[0].duration, rig.clips[0].duration);
    EXPECT_EQ(posed_triangles(read, pose_of(read)), posed_triangles(rig, pose_of(rig)));
    EXPECT_EQ(posed_triangles(read, first_clip_pose(read, 1)),
              posed_triangles(rig, first_clip_pose(rig, 1)));
}

TEST_F(BakedCharacter, IsRefusedIfCutShortOrChanged) {
    const std::string bytes = bake(rig);
    const std::string body{baked_body("MOTECHAR", bytes).value()};
    for (std::size_t at = 0; at < body.size(); at += 211) {
        SCOPED_TRACE(at);
        std::string changed = bytes;
        changed[at] ^= 1;
        expect_damaged(changed);
        expect_damaged(bytes.substr(0, at));
        // With a matching checksum, only the reader can notice.
        expect_damaged(with_baked_header("MOTECHAR", body.substr(0, at)));
    }
    expect_damaged(with_baked_header("MOTECHAR", body + "more"));
    expect_damaged(with_baked_header("MOTECHAR", "\xFF\xFF\xFF\xFF" + body.substr(4)));
}

TEST_F(BakedCharacter, IsRefusedIfAnIndexOrANumberIsWrong) {
    const std::vector<std::function<void(Character&)>> faults{
        [](Character& c) { c.bones[1].parent = 1; },
        [](Character& c) { c.joints[0].bone = 99; },
        [](Character& c) { c.vertices[0].joints.w = 99; },
        [](Character& c) { c.vertices[0].weights.x = NAN; },
        [](Character& c) { c.triangles[0].z = 9999; },
        [](Character& c) { c.morph_targets[0].deltas[0].vertex = 9999; },
        [](Character& c) { c.clips[0].duration = -1; },
        [](Character& c) { c.clips[0].channels[0].target = 99; },
        [](Character& c) { c.clips[0].channels[0].keys.clear(); },
        [](Character& c) { c.clips[0].channels[0].keys.push_back({-1}); }};
    for (std::size_t i = 0; i < faults.size(); ++i) {
        SCOPED_TRACE(i);
        Character faulty = rig;
        faults[i](faulty);
        expect_damaged(bake(faulty));
    }
}

} // namespace
} // namespace mote::test
