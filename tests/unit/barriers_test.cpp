#include "gl/barriers.hpp"

#include <gtest/gtest.h>

namespace mote::gl {
namespace {

class BarrierRules : public testing::Test {
protected:
    Barriers barriers;
    Barriers::History first;
    Barriers::History second;

    GLbitfield use(Barriers::History& buffer, Route route, Access access) {
        barriers.declare(buffer, route, access);
        return barriers.take();
    }
};

TEST_F(BarrierRules, TheBitNamesTheNextUseAndIsIssuedOnce) {
    EXPECT_EQ(use(first, Route::Storage, Access::Write), 0U);
    for (const auto& [route, bit] :
         {std::pair<Route, GLbitfield>{Route::Command, GL_COMMAND_BARRIER_BIT},
          {Route::Fetch, GL_TEXTURE_FETCH_BARRIER_BIT},
          {Route::Image, GL_SHADER_IMAGE_ACCESS_BARRIER_BIT},
          {Route::Storage, GL_SHADER_STORAGE_BARRIER_BIT},
          {Route::Uniform, GL_UNIFORM_BARRIER_BIT},
          {Route::Update, GL_BUFFER_UPDATE_BARRIER_BIT}}) {
        EXPECT_EQ(use(first, route, Access::Read), bit);
        EXPECT_EQ(use(first, route, Access::Read), 0U);
    }
}

TEST_F(BarrierRules, AShaderWriteWaitsForEarlierReadsAndWrites) {
    use(first, Route::Fetch, Access::Read);
    EXPECT_EQ(use(first, Route::Image, Access::Write), GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    EXPECT_EQ(use(first, Route::Image, Access::Write), GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

TEST_F(BarrierRules, AnUploadNeedsNoneAfterItButOneBeforeIt) {
    use(first, Route::Storage, Access::Write);
    EXPECT_EQ(use(first, Route::Update, Access::Write), GL_BUFFER_UPDATE_BARRIER_BIT);
    use(second, Route::Update, Access::Write);
    EXPECT_EQ(use(second, Route::Uniform, Access::Read), 0U);
}

TEST_F(BarrierRules, OneBarrierCoversEveryEarlierWriteButNotItsOwnCommands) {
    use(first, Route::Storage, Access::Write);
    barriers.declare(first, Route::Storage, Access::Read);
    barriers.declare(first, Route::Command, Access::Read);
    barriers.declare(second, Route::Storage, Access::Write);
    EXPECT_EQ(barriers.take(), GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    EXPECT_EQ(use(first, Route::Storage, Access::Read), 0U);
    EXPECT_EQ(use(second, Route::Storage, Access::Read), GL_SHADER_STORAGE_BARRIER_BIT);
}

} // namespace
} // namespace mote::gl
