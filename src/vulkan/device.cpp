#include "vulkan/device.hpp"

#include <algorithm>
#include <bit>

namespace mote::vulkan {
namespace {

template <class Function>
void load_function(Function& function, PFN_vkVoidFunction address, const char* name) {
    if (address == nullptr) {
        throw Error{VK_ERROR_INITIALIZATION_FAILED, std::string{name} + " is not available"};
    }
    function = reinterpret_cast<Function>(address);
}

} // namespace

void check(VkResult result) {
    switch (result) {
    case VK_SUCCESS: return;
    case VK_ERROR_OUT_OF_HOST_MEMORY: throw Error{result, "VK_ERROR_OUT_OF_HOST_MEMORY"};
    case VK_ERROR_OUT_OF_DEVICE_MEMORY: throw Error{result, "VK_ERROR_OUT_OF_DEVICE_MEMORY"};
    case VK_ERROR_DEVICE_LOST: throw Error{result, "VK_ERROR_DEVICE_LOST"};
    case VK_ERROR_INCOMPATIBLE_DRIVER: throw Error{result, "VK_ERROR_INCOMPATIBLE_DRIVER"};
    case VK_ERROR_LAYER_NOT_PRESENT: throw Error{result, "VK_ERROR_LAYER_NOT_PRESENT"};
    default: throw Error{result, "VkResult " + std::to_string(result)};
    }
}

void require(bool condition, const char* otherwise) {
    if (!condition) {
        throw std::invalid_argument{otherwise};
    }
}

Device::Device(const mote_vulkan_desc& desc)
    : handle(desc.device), pipeline_cache(desc.pipeline_cache),
      features(desc.enabled_features != nullptr ? *desc.enabled_features
                                                : VkPhysicalDeviceFeatures{}) {
    if (features.drawIndirectFirstInstance == VK_FALSE) {
        throw Error{VK_ERROR_FEATURE_NOT_PRESENT,
                    "enabled_features lacks drawIndirectFirstInstance"};
    }
    const auto load = [&](auto& function, const char* name) {
        load_function(function, desc.get_instance_proc_addr(desc.instance, name), name);
    };
    PFN_vkGetDeviceProcAddr get_device_function = nullptr;
    PFN_vkGetPhysicalDeviceProperties get_properties = nullptr;
    PFN_vkGetPhysicalDeviceMemoryProperties get_memory = nullptr;
    PFN_vkGetPhysicalDeviceFormatProperties get_format = nullptr;
    load(get_device_function, "vkGetDeviceProcAddr");
    load(get_properties, "vkGetPhysicalDeviceProperties");
    load(get_memory, "vkGetPhysicalDeviceMemoryProperties");
    load(get_format, "vkGetPhysicalDeviceFormatProperties");
    if (desc.debug_utils) {
        load(CmdBeginDebugUtilsLabelEXT, "vkCmdBeginDebugUtilsLabelEXT");
        load(CmdEndDebugUtilsLabelEXT, "vkCmdEndDebugUtilsLabelEXT");
        load(SetDebugUtilsObjectNameEXT, "vkSetDebugUtilsObjectNameEXT");
    }
#define MOTE_LOAD(name) load_function(name, get_device_function(handle, "vk" #name), "vk" #name);
    MOTE_FOR_EACH_VULKAN_FUNCTION(MOTE_LOAD)
#undef MOTE_LOAD

    VkPhysicalDeviceProperties properties{};
    get_properties(desc.physical_device, &properties);
    limits = properties.limits;
    is_software = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
    if (std::min(limits.maxComputeWorkGroupInvocations, limits.maxComputeWorkGroupSize[0]) < 256 ||
        limits.maxPerStageDescriptorStorageBuffers < 8) {
        throw Error{VK_ERROR_FEATURE_NOT_PRESENT,
                    "Mote needs workgroups of 256 invocations, and 8 storage buffers in a shader"};
    }
    get_memory(desc.physical_device, &memory);
    VkFormatProperties float32{};
    get_format(desc.physical_device, VK_FORMAT_R32G32B32A32_SFLOAT, &float32);
    constexpr VkFormatFeatureFlags wanted = VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT |
                                            VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
    blends_float32 = (float32.optimalTilingFeatures & wanted) == wanted;
}

void Device::set_name(VkObjectType type, const void* object, const char* name) const {
    if (SetDebugUtilsObjectNameEXT != nullptr) {
        const VkDebugUtilsObjectNameInfoEXT info{
            .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT,
            .objectType = type,
            .objectHandle = std::bit_cast<std::uintptr_t>(object),
            .pObjectName = name};
        SetDebugUtilsObjectNameEXT(handle, &info);
    }
}

} // namespace mote::vulkan
