#include "headless/vulkan/frame_loop.hpp"

namespace mote {

VulkanFrameLoop::VulkanFrameLoop(const VulkanInstance& instance, mote_vulkan_desc desc)
    : device_(instance.device()) {
    const vulkan::Device device{instance.desc()};
    vkGetDeviceQueue(device_, instance.queue_family(), 0, &queue_);
    pool_ = device.create(vkCreateCommandPool, vkDestroyCommandPool,
                          {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                           .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                           .queueFamilyIndex = instance.queue_family()});
    for (Frame& frame : frames_) {
        const VkCommandBufferAllocateInfo info{.sType =
                                                   VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                               .commandPool = pool_.get(),
                                               .commandBufferCount = 1};
        vulkan::check(vkAllocateCommandBuffers(device_, &info, &frame.commands));
        frame.finished = device.create(
            vkCreateFence, vkDestroyFence,
            {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO, .flags = VK_FENCE_CREATE_SIGNALED_BIT});
    }
    desc.frames_in_flight = static_cast<std::uint32_t>(frames_.size());
    mote_vulkan* made = nullptr;
    if (mote_vulkan_create(&desc, &made) != MOTE_OK) {
        throw vulkan::Error{VK_ERROR_INITIALIZATION_FAILED, "libmote_vulkan cannot use the device"};
    }
    vulkan_.reset(made);
}

VulkanFrameLoop::~VulkanFrameLoop() {
    vkDeviceWaitIdle(device_);
}

void VulkanFrameLoop::next_frame() {
    if (backend().is_lost(backend().user)) {
        return;
    }
    try {
        VkCommandBuffer commands = frames_.front().commands;
        VkFence fence = frames_.front().finished.get();
        const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                             .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
        vulkan::check(vkBeginCommandBuffer(commands, &begin));
        mote_vulkan_record(vulkan(), commands);
        vulkan::check(vkEndCommandBuffer(commands));
        const VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                                  .commandBufferCount = 1,
                                  .pCommandBuffers = &commands};
        vulkan::check(vkResetFences(device_, 1, &fence));
        vulkan::check(vkQueueSubmit(queue_, 1, &submit, fence));

        std::swap(frames_.front(), frames_.back());
        fence = frames_.front().finished.get();
        vulkan::check(vkWaitForFences(device_, 1, &fence, VK_TRUE, UINT64_MAX));
        mote_vulkan_begin_frame(vulkan());
    } catch (const vulkan::Error&) {
        mote_vulkan_report_device_lost(vulkan());
    }
}

void VulkanFrameLoop::finish() {
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
        next_frame();
    }
}

} // namespace mote
