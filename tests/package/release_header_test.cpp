#include "support/folder.hpp"

#include <gtest/gtest.h>

namespace mote::test {
namespace {

TEST(ReleaseHeader, AGameBuiltOnItRunsOnTheCurrentLibraryAndCompilesWithTheCurrentHeader) {
    const Folder folder;
    const auto outcome = folder.run("set -e; source='" MOTE_SOURCE_DIR R"('
        frozen=$source/tests/frozen/1; library=$TEST_PROGRAM_FOLDER/src
        cc -Werror -fsyntax-only -I "$source/include" "$frozen/api/game.c"
        cc -I "$frozen/api" "$frozen/api/game.c" "$library/libmote.so.0" -lEGL -lOpenGL -lm -o game
        LD_LIBRARY_PATH=$library:$LD_LIBRARY_PATH ./game "$frozen/bundle")");
    EXPECT_EQ(outcome.out, "done\n") << outcome.err;
}

} // namespace
} // namespace mote::test
