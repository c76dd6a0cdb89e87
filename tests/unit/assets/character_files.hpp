#pragma once

#include "assets/import/character_file.hpp"
#include "core/paths.hpp"
#include "geometry/skinning.hpp"
#include "support/folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {

/// Loads characters from files that the test writes.
class CharacterFiles : public testing::Test {
protected:
    Folder folder;
    Omissions omitted; ///< By the latest `load`.

    /// Throws if the file is refused, which fails the test.
    Character load(const std::string& name, const std::string& bytes) {
        folder.write(name, bytes);
        omitted.clear();
        auto character = load_character(folder / name, omitted);
        if (!character) {
            throw std::runtime_error{to_string(character.error())};
        }
        EXPECT_TRUE(is_valid(*character));
        return std::move(*character);
    }

    std::string refusal(const std::string& name, const std::string& bytes) {
        folder.write(name, bytes);
        const auto character = load_character(folder / name, omitted);
        if (character) {
            return "it loads";
        }
        EXPECT_EQ(character.error().front().file, to_utf8(folder / name));
        EXPECT_NE(character.error().front().hint, "");
        return to_string(character.error());
    }
};

template <class Named>
std::vector<std::string> names_of_parts(const std::vector<Named>& parts) {
    std::vector<std::string> names;
    std::ranges::transform(parts, std::back_inserter(names), &Named::name);
    return names;
}

/// Returns the pose in the first clip, or at rest if there is none.
inline CharacterPose first_clip_pose(const Character& character, float seconds) {
    return pose_of(character, character.clips.empty() ? nullptr : character.clips.data(), seconds);
}

inline void expect_posed_corners(const Character& character, float seconds,
                                 const std::vector<glm::vec3>& expected, float margin = 1e-4F) {
    const auto triangles = posed_triangles(character, first_clip_pose(character, seconds));
    ASSERT_EQ(3 * triangles.size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const glm::vec3& at = triangles[i / 3][i % 3];
        EXPECT_LT(glm::distance(at, expected[i]), margin)
            << fmt::format("at {} s, corner {} is at {} {} {}", seconds, i, at.x, at.y, at.z);
    }
}

} // namespace mote::test
