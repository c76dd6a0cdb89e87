#pragma once

#include "core/result.hpp"
#include "gpu/device.hpp"
#include "headless/vulkan/frame_loop.hpp"

namespace mote {

/// A Vulkan device that needs no display. Unlike a game's, it compiles shaders and can be waited
/// for.
class HeadlessVulkan {
public:
    /// Reads MOTE_CHECK_VULKAN, which is "bounds" or anything else.
    [[nodiscard]] static VulkanChecks asked_for();
    [[nodiscard]] static Result<std::unique_ptr<HeadlessVulkan>>
    create(VulkanChecks checks = asked_for());

    explicit HeadlessVulkan(VulkanChecks checks);

    [[nodiscard]] gpu::Device& device() { return device_; }
    [[nodiscard]] const VulkanInstance& instance() const { return instance_; }
    /// A libmote context on its backend can draw to the device's textures.
    [[nodiscard]] VulkanFrameLoop& frame_loop() { return frame_loop_; }

private:
    VulkanInstance instance_;
    VulkanFrameLoop frame_loop_;
    gpu::Device device_;
};

} // namespace mote
