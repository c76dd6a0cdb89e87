#include "core/scoped_value.hpp"
#include "gpu/pass.hpp"
#include "headless/vulkan/context.hpp"
#include "support/scene.hpp"
#include "vulkan/memory.hpp"

#include <gmock/gmock.h>

#include <random>

namespace mote::test {
namespace {

using testing::HasSubstr;

/// Returns what the validation layer says of a pass that writes at `index` in a small buffer, and
/// one that then reads it.
std::string validation_of(std::uint32_t index, bool declares_write) {
    std::string messages;
    const ScopedValue listening{VulkanInstance::report,
                                [&](const std::string& message) { messages += message; }};
    HeadlessVulkan host{VulkanChecks::Bounds};
    const gpu::Program& copy = host.device().program({{"copy.comp", R"(#version 450 core
        layout(std430) readonly buffer From { uint source[]; };
        layout(std430) writeonly buffer To { uint destination[]; };
        uniform uint index;
        void main() { destination[index] = source[0]; })"}});
    const std::array buffers{gpu::Buffer{host.device(), gpu::Texel::Uint, 12},
                             gpu::Buffer{host.device(), gpu::Texel::Uint, 12},
                             gpu::Buffer{host.device(), gpu::Texel::Uint, 12}};
    {
        const gpu::Batch batch{host.device()};
        for (std::size_t from = 0; from < 2; ++from) {
            gpu::Pass pass{copy};
            declares_write ? pass.writes("To", buffers.at(from + 1))
                           : pass.reads("To", buffers.at(from + 1));
            pass.reads("From", buffers.at(from)).set("index", index).dispatch(1);
        }
    }
    host.device().finish();
    return messages;
}

TEST(VulkanValidation, FindsAMissingBarrierAndAnAccessOutOfBounds) {
    EXPECT_EQ(validation_of(11, true), "");
    EXPECT_THAT(validation_of(11, false), HasSubstr("SYNC-HAZARD"));
    EXPECT_THAT(validation_of(12, true), HasSubstr("out of bounds"));
}

TEST(VulkanValidation, FindsNothingInASmallEffectWithItsBoundsChecked) {
    const ScopedValue listening{VulkanInstance::report,
                                [](const std::string& message) { ADD_FAILURE() << message; }};
    HeadlessVulkan host{VulkanChecks::Bounds};
    host.device().fuses_passes = false;
    Scene scene{
        make_effect(R"({"spawn": [{"type": "rate", "rate": 600}], "initial": {"lifetime": 0.25}})"),
        DrawPath::Auto,
        {},
        host.device()};
    EXPECT_EQ(scene.play_to(1).slice().alive, 150U);
}

TEST(VulkanMemory, AllocationsNeverOverlapAndFreedRangesMerge) {
    const vulkan::Device device{vulkan_host().instance().desc()};
    vulkan::Allocator allocator{device};
    std::mt19937 random{1}; // NOLINT(cert-msc51-cpp): the test must repeat.
    std::vector<std::pair<std::unique_ptr<vulkan::Allocation>, VkDeviceSize>> live(64);
    for (int round = 0; round < 2000; ++round) {
        const VkMemoryRequirements wanted{1 + random() % 100000, VkDeviceSize{1} << random() % 12,
                                          ~0U};
        auto& [made, size] = live[random() % live.size()];
        made = allocator.allocate(wanted, vulkan::MemoryUse::Buffer);
        size = wanted.size;
        ASSERT_EQ(made->offset() % wanted.alignment, 0U);
        for (const auto& [other, other_size] : live) {
            // These always fit one block, unless freed ranges fail to merge.
            ASSERT_TRUE(!other || other->memory() == made->memory());
            ASSERT_TRUE(!other || other == made || other->offset() >= made->offset() + size ||
                        made->offset() >= other->offset() + other_size);
        }
    }
}

} // namespace
} // namespace mote::test
