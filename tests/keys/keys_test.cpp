#include "support/key_coverage.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

TEST(KeyCoverage, SomeTestSetsEveryKeyAndPlaysEveryModule) {
    Keys untested = all_keys();
    for (const char* suite : {MOTE_COUNTED_SUITES}) {
        const Keys set = keys_counted_by(suite);
        ASSERT_FALSE(set.empty()) << "run the suite " << suite << " first";
        std::erase_if(untested, [&](const std::string& key) { return set.contains(key); });
    }
    EXPECT_EQ(fmt::format("{}", fmt::join(untested, " ")), "") << "write a test of what each does";
}

} // namespace
} // namespace mote::test
