#include "headless/any_device.hpp"

#include "headless/context.hpp"
#ifdef MOTE_VULKAN
#include "headless/vulkan/context.hpp"
#endif

namespace mote {

Result<std::shared_ptr<gpu::Device>> create_headless_device(GraphicsApi api) {
    const auto device_of = [](auto context) {
        gpu::Device* device = &context->device();
        return std::shared_ptr<gpu::Device>{std::shared_ptr<void>{std::move(context)}, device};
    };
    if (api == GraphicsApi::OpenGl) {
        return HeadlessContext::create().map(device_of);
    }
#ifdef MOTE_VULKAN
    return HeadlessVulkan::create().map(device_of);
#else
    return fail(
        {.cause = "this Mote was built without Vulkan", .hint = "Build it with -DMOTE_VULKAN=ON"});
#endif
}

} // namespace mote
