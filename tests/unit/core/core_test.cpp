#include "core/curve.hpp"
#include "core/files.hpp"
#include "core/hash.hpp"
#include "core/paths.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

TEST(Curve, JoinsPlainKeysByLinesAndHoldsItsEnds) {
    const Curve curve{.keys = {{0.2, glm::dvec4{1}}, {0.6, glm::dvec4{3}}, {0.6, glm::dvec4{7}}}};
    EXPECT_EQ(curve.at(0).x, 1);
    EXPECT_DOUBLE_EQ(curve.at(0.3).x, 1.5);
    EXPECT_EQ(curve.at(0.6).x, 7);
    EXPECT_EQ(curve.at(1).x, 7);
}

TEST(Curve, WithSlopesReproducesACubic) {
    const auto key = [](double t) {
        return Curve::Key{t, glm::dvec4{t * t * t},
                          Curve::Slopes{glm::dvec4{3 * t * t}, glm::dvec4{3 * t * t}}};
    };
    const Curve curve{.keys = {key(0), key(0.4), key(1)}};
    for (const double t : {0.1, 0.35, 0.5, 0.9}) {
        EXPECT_NEAR(curve.at(t).x, t * t * t, 1e-12);
    }
}

TEST(Hash, IsFnv1a) {
    EXPECT_EQ(hash_text("foobar"), 0xBF9CF968U); // The algorithm's published test vector.
}

TEST(Files, PathsInAnyAlphabetAndOfAnyLengthAreWrittenAndRead) {
    const Folder folder;
    const std::string name =
        "Zoë 粒子/" + std::string(150, 'a') + '/' + std::string(150, 'b') + "/é.json";
    folder.write(name, "old");
    const std::filesystem::path path = folder.path() / to_path(name);
    ASSERT_TRUE(write_file_atomically(path, "new\r\n\x1A\n"));
    EXPECT_EQ(read_file(path, 100).value(), "new\r\n\x1A\n");
    EXPECT_EQ(folder.read(name), "new\r\n\x1A\n");
    EXPECT_EQ(to_utf8(relative_path(path, folder / "other")), "../" + name);
}

TEST(Files, ALockIsExclusiveUntilItIsReleased) {
    const Folder folder;
    auto lock = FileLock::try_lock(folder / "lock");
    EXPECT_TRUE(lock);
    EXPECT_FALSE(FileLock::try_lock(folder / "lock"));
    lock.reset();
    EXPECT_TRUE(FileLock::try_lock(folder / "lock"));
}

TEST(Files, AFolderIsNeitherReadNorReplaced) {
    const Folder folder;
    EXPECT_THAT(to_string(read_file(folder.path(), 100).error()), HasSubstr("Is a directory"));
    EXPECT_THAT(to_string(write_file_atomically(folder.path(), "").error()),
                HasSubstr("this is a folder"));
}

} // namespace
} // namespace mote::test
