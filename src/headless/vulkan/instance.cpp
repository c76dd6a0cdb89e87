#include "headless/vulkan/instance.hpp"

#include "headless/drivers.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace mote {
namespace {

VkBool32 VKAPI_CALL on_message(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                               VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                               const VkDebugUtilsMessengerCallbackDataEXT* data, void* /*user*/) {
    // Some versions of the layer warn of the settings that they choose for themselves.
    const std::string_view id = data->pMessageIdName != nullptr ? data->pMessageIdName : "";
    if (id != "VALIDATION-SETTINGS" && id != "WARNING-Setting-Limit-Adjusted") {
        VulkanInstance::report(data->pMessage);
    }
    return VK_FALSE;
}

template <class Item, class Enumerate, class Owner>
std::vector<Item> enumerate(const Enumerate& function, Owner owner) {
    std::uint32_t count = 0;
    function(owner, &count, nullptr);
    std::vector<Item> items(count);
    function(owner, &count, items.data());
    return items;
}

} // namespace

std::function<void(const std::string&)> VulkanInstance::report = [](const std::string& message) {
    std::cerr << message << '\n';
    std::abort();
};

VulkanInstance::VulkanInstance(VulkanChecks checks) {
    if (!has_vulkan_loader()) {
        throw vulkan::Error{VK_ERROR_INCOMPATIBLE_DRIVER, "no driver on this machine offers it"};
    }
    create_instance(checks);
    choose_physical_device();
    create_device();
}

void VulkanInstance::create_instance(VulkanChecks checks) {
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .pApplicationName = "Mote",
                                        .apiVersion = VK_API_VERSION_1_1};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                              .pApplicationInfo = &application};
    constexpr std::array layers{"VK_LAYER_KHRONOS_validation"};
    constexpr std::array extensions{VK_EXT_DEBUG_UTILS_EXTENSION_NAME,
                                    VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME};
    constexpr std::array enabled{VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT,
                                 VK_VALIDATION_FEATURE_ENABLE_GPU_ASSISTED_EXT};
    const VkValidationFeaturesEXT validation{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                             .enabledValidationFeatureCount =
                                                 checks == VulkanChecks::Bounds ? 2U : 1U,
                                             .pEnabledValidationFeatures = enabled.data()};
    if (checks != VulkanChecks::Off) {
        info.pNext = &validation;
        info.enabledLayerCount = layers.size();
        info.ppEnabledLayerNames = layers.data();
        info.enabledExtensionCount = extensions.size();
        info.ppEnabledExtensionNames = extensions.data();
    }
    VkInstance instance = VK_NULL_HANDLE;
    vulkan::check(vkCreateInstance(&info, nullptr, &instance));
    instance_ = {instance, [](VkInstance own) { vkDestroyInstance(own, nullptr); }};
    if (checks == VulkanChecks::Off) {
        return;
    }

    const VkDebugUtilsMessengerCreateInfoEXT listener{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                       VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
        .pfnUserCallback = on_message};
    const auto create = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT"));
    const auto destroy = reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(instance, "vkDestroyDebugUtilsMessengerEXT"));
    VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
    vulkan::check(create(instance, &listener, nullptr, &messenger));
    messenger_ = {messenger,
                  [=](VkDebugUtilsMessengerEXT own) { destroy(instance, own, nullptr); }};
}

void VulkanInstance::choose_physical_device() {
    int best = -1;
    for (VkPhysicalDevice candidate :
         enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance_.get())) {
        VkPhysicalDeviceProperties properties{};
        vkGetPhysicalDeviceProperties(candidate, &properties);
        const int rank = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 2
                         : properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU        ? 0
                                                                                       : 1;
        const auto families =
            enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, candidate);
        const auto family = std::ranges::find_if(families, [](const VkQueueFamilyProperties& one) {
            constexpr VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
            return (one.queueFlags & wanted) == wanted;
        });
        if (rank > best && family != families.end() &&
            properties.apiVersion >= VK_API_VERSION_1_1) {
            best = rank;
            physical_device_ = candidate;
            queue_family_ = static_cast<std::uint32_t>(family - families.begin());
            name_ = properties.deviceName;
        }
    }
    if (physical_device_ == VK_NULL_HANDLE) {
        throw vulkan::Error{VK_ERROR_INCOMPATIBLE_DRIVER, "no driver on this machine offers it"};
    }
}

void VulkanInstance::create_device() {
    VkPhysicalDeviceFeatures available{};
    vkGetPhysicalDeviceFeatures(physical_device_, &available);
    features_ = {.multiDrawIndirect = available.multiDrawIndirect,
                 .drawIndirectFirstInstance = available.drawIndirectFirstInstance,
                 .textureCompressionBC = available.textureCompressionBC};
    constexpr float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = queue_family_,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .pEnabledFeatures = &features_};
    VkDevice device = VK_NULL_HANDLE;
    vulkan::check(vkCreateDevice(physical_device_, &info, nullptr, &device));
    device_ = {device, [](VkDevice own) { vkDestroyDevice(own, nullptr); }};
}

mote_vulkan_desc VulkanInstance::desc() const {
    return {.get_instance_proc_addr = vkGetInstanceProcAddr,
            .instance = instance_.get(),
            .physical_device = physical_device_,
            .device = device(),
            .enabled_features = &features_,
            .debug_utils = messenger_ != nullptr};
}

} // namespace mote
