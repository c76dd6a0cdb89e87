#pragma once

#include <mote/vulkan.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>

namespace mote::vulkan {

class Error : public std::runtime_error {
public:
    Error(VkResult code, const std::string& message) : std::runtime_error(message), result(code) {}

    VkResult result;
};

/// Throws Error unless a call has succeeded.
void check(VkResult result);
/// Throws std::invalid_argument, for a mistake of the game's.
void require(bool condition, const char* otherwise);

/// Destroys an object of a device's.
template <class Handle>
struct Destroyer {
    VkDevice device = VK_NULL_HANDLE;
    void(VKAPI_PTR* destroy)(VkDevice, Handle, const VkAllocationCallbacks*) = nullptr;

    void operator()(Handle handle) const { destroy(device, handle, nullptr); }
};
template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<Handle>>;

// clang-format off
#define MOTE_FOR_EACH_VULKAN_FUNCTION(X) \
    X(AllocateDescriptorSets) X(AllocateMemory) X(BindBufferMemory) X(BindImageMemory) \
    X(CmdBeginRenderPass) X(CmdBindDescriptorSets) X(CmdBindPipeline) X(CmdCopyBuffer) \
    X(CmdCopyBufferToImage) X(CmdCopyImage) X(CmdCopyImageToBuffer) X(CmdDispatch) \
    X(CmdDispatchIndirect) X(CmdDraw) X(CmdDrawIndirect) X(CmdEndRenderPass) X(CmdFillBuffer) \
    X(CmdPipelineBarrier) X(CmdSetScissor) X(CmdSetViewport) X(CreateBuffer) \
    X(CreateComputePipelines) X(CreateDescriptorPool) X(CreateDescriptorSetLayout) \
    X(CreateFramebuffer) X(CreateGraphicsPipelines) X(CreateImage) X(CreateImageView) \
    X(CreatePipelineLayout) X(CreateRenderPass) X(CreateSampler) X(CreateShaderModule) \
    X(DestroyBuffer) X(DestroyDescriptorPool) X(DestroyDescriptorSetLayout) \
    X(DestroyFramebuffer) X(DestroyImage) X(DestroyImageView) X(DestroyPipeline) \
    X(DestroyPipelineLayout) X(DestroyRenderPass) X(DestroySampler) X(DestroyShaderModule) \
    X(FreeMemory) X(GetBufferMemoryRequirements) X(GetImageMemoryRequirements) X(MapMemory) \
    X(ResetDescriptorPool) X(UpdateDescriptorSets)
// clang-format on

/// The game's device, with its functions and properties.
struct Device {
    /// Throws Error if the device lacks something that Mote needs.
    explicit Device(const mote_vulkan_desc& desc);

    template <class Handle, class Info>
    [[nodiscard]] Owned<Handle>
    create(VkResult(VKAPI_PTR* make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
           decltype(Destroyer<Handle>::destroy) destroy,
           const std::type_identity_t<Info>& info) const {
        Handle made = VK_NULL_HANDLE;
        check(make(handle, &info, nullptr, &made));
        return {made, {handle, destroy}};
    }

    /// Names an object for debuggers such as RenderDoc, if the game has asked for that.
    void set_name(VkObjectType type, const void* object, const char* name) const;

    VkDevice handle;
    VkPipelineCache pipeline_cache;
    VkPhysicalDeviceFeatures features;
    VkPhysicalDeviceLimits limits{};
    VkPhysicalDeviceMemoryProperties memory{};
    bool is_software = false;
    bool blends_float32 = false;

#define MOTE_DECLARE(name) PFN_vk##name name = nullptr;
    MOTE_FOR_EACH_VULKAN_FUNCTION(MOTE_DECLARE)
    // These are null without VK_EXT_debug_utils.
    MOTE_DECLARE(CmdBeginDebugUtilsLabelEXT)
    MOTE_DECLARE(CmdEndDebugUtilsLabelEXT)
    MOTE_DECLARE(SetDebugUtilsObjectNameEXT)
#undef MOTE_DECLARE
};

} // namespace mote::vulkan
