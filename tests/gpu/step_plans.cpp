#include "support/gpu.hpp"

#include <gtest/gtest.h>

#include <filesystem>

namespace mote::test {
namespace {

/// Test scenes are small, so all would take the fused step. Only the tests of the simulation itself
/// do. The others take the separate passes of a large emitter, which also compile sooner.
class StepPlanByFolder : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& test) override {
        gpu().fuses_passes = std::filesystem::path{test.file()}.parent_path().filename() == "sim";
    }
};

// GoogleTest owns it from here on.
const bool added =
    (testing::UnitTest::GetInstance()->listeners().Append(new StepPlanByFolder), true);

} // namespace
} // namespace mote::test
