#include "gpu/barriers.hpp"

#include <gtest/gtest.h>

namespace mote::gpu {
namespace {

BufferUsages bit(BufferUsage usage) {
    return static_cast<BufferUsages>(usage);
}

class BarrierRules : public testing::Test {
protected:
    Barriers barriers;
    Barriers::History first;
    Barriers::History second;

    BufferUsages use(Barriers::History& buffer, BufferUsage usage, Access access) {
        barriers.declare(buffer, usage, access);
        return barriers.take();
    }
};

TEST_F(BarrierRules, TheBitNamesTheNextUseAndIsIssuedOnce) {
    EXPECT_EQ(use(first, BufferUsage::Storage, Access::Write), 0U);
    for (const BufferUsage usage :
         {BufferUsage::Command, BufferUsage::Fetch, BufferUsage::Image, BufferUsage::Storage,
          BufferUsage::Uniform, BufferUsage::Update}) {
        EXPECT_EQ(use(first, usage, Access::Read), bit(usage));
        EXPECT_EQ(use(first, usage, Access::Read), 0U);
    }
}

TEST_F(BarrierRules, AShaderWriteWaitsForEarlierReadsAndWrites) {
    use(first, BufferUsage::Fetch, Access::Read);
    EXPECT_EQ(use(first, BufferUsage::Image, Access::Write), bit(BufferUsage::Image));
    EXPECT_EQ(use(first, BufferUsage::Image, Access::Write), bit(BufferUsage::Image));
}

TEST_F(BarrierRules, AnUploadNeedsABarrierBeforeItButNotAfterIt) {
    use(first, BufferUsage::Storage, Access::Write);
    EXPECT_EQ(use(first, BufferUsage::Update, Access::Write), bit(BufferUsage::Update));
    use(second, BufferUsage::Update, Access::Write);
    EXPECT_EQ(use(second, BufferUsage::Uniform, Access::Read), 0U);
}

TEST_F(BarrierRules, OneBarrierCoversEveryEarlierWriteButNotItsOwnCommands) {
    use(first, BufferUsage::Storage, Access::Write);
    barriers.declare(first, BufferUsage::Storage, Access::Read);
    barriers.declare(first, BufferUsage::Command, Access::Read);
    barriers.declare(second, BufferUsage::Storage, Access::Write);
    EXPECT_EQ(barriers.take(), bit(BufferUsage::Storage) | bit(BufferUsage::Command));
    EXPECT_EQ(use(first, BufferUsage::Storage, Access::Read), 0U);
    EXPECT_EQ(use(second, BufferUsage::Storage, Access::Read), bit(BufferUsage::Storage));
}

} // namespace
} // namespace mote::gpu
