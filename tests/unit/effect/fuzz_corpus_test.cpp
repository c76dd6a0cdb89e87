#include "core/files.hpp"
#include "fuzz/readers.hpp"

#include <gtest/gtest.h>

namespace mote::test {
namespace {

TEST(Fuzzing, EveryCorpusFileIsReadOrRefused) {
    for (const auto& [name, read] : readers()) {
        int files = 0;
        for (const auto& file : std::filesystem::directory_iterator{
                 std::filesystem::path{MOTE_SOURCE_DIR} / "tests/fuzz/corpus" / name}) {
            EXPECT_NO_THROW(read(read_file(file.path(), 1U << 20U).value())) << file.path();
            ++files;
        }
        EXPECT_GT(files, 0) << name;
    }
}

} // namespace
} // namespace mote::test
