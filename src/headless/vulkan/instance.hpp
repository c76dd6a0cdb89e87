#pragma once

#include "vulkan/device.hpp"

#include <functional>

namespace mote {

/// How much Khronos's validation layer checks.
enum class VulkanChecks {
    Off,
    Synchronization, ///< And all of the core validation.
    Bounds,          ///< And each buffer access of each shader, which is slow to compile.
};

/// A Vulkan instance that needs no display, and a device on its best GPU.
class VulkanInstance {
public:
    /// Throws vulkan::Error if there is no suitable device.
    explicit VulkanInstance(VulkanChecks checks);
    VulkanInstance(const VulkanInstance&) = delete;
    VulkanInstance& operator=(const VulkanInstance&) = delete;

    /// Receives the validation layer's errors and warnings. The default prints them and aborts.
    static std::function<void(const std::string&)> report;

    /// Returns the part of a descriptor that names the device.
    [[nodiscard]] mote_vulkan_desc desc() const;
    [[nodiscard]] VkDevice device() const { return device_.get(); }
    [[nodiscard]] std::uint32_t queue_family() const { return queue_family_; }
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    void create_instance(VulkanChecks checks);
    void choose_physical_device();
    void create_device();

    std::shared_ptr<VkInstance_T> instance_;
    std::shared_ptr<VkDebugUtilsMessengerEXT_T> messenger_;
    VkPhysicalDevice physical_device_ = VK_NULL_HANDLE;
    std::uint32_t queue_family_ = 0;
    std::string name_;
    VkPhysicalDeviceFeatures features_{};
    std::shared_ptr<VkDevice_T> device_;
};

} // namespace mote
