#pragma once

#include "headless/vulkan/instance.hpp"

#include <array>

namespace mote {

/// Does for libmote_vulkan what a game does: it submits the commands, with two frames in flight.
class VulkanFrameLoop {
public:
    /// `desc` must name the instance's device. Throws vulkan::Error.
    VulkanFrameLoop(const VulkanInstance& instance, mote_vulkan_desc desc);
    VulkanFrameLoop(const VulkanFrameLoop&) = delete;
    VulkanFrameLoop& operator=(const VulkanFrameLoop&) = delete;
    ~VulkanFrameLoop();

    [[nodiscard]] mote_vulkan* vulkan() const { return vulkan_.get(); }
    [[nodiscard]] const mote_backend& backend() const { return *mote_vulkan_get_backend(vulkan()); }

    /// Submits the commands so far, and begins the next frame. A failure loses the device.
    void next_frame();
    /// Waits for all of the commands so far.
    void finish();

private:
    struct Frame {
        VkCommandBuffer commands = VK_NULL_HANDLE;
        vulkan::Owned<VkFence> finished;
    };

    VkDevice device_;
    VkQueue queue_ = VK_NULL_HANDLE;
    vulkan::Owned<VkCommandPool> pool_;
    std::array<Frame, 2> frames_; ///< The current one is first.
    std::unique_ptr<mote_vulkan, void (*)(mote_vulkan*)> vulkan_{nullptr, mote_vulkan_destroy};
};

} // namespace mote
