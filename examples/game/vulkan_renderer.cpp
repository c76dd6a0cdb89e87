#include "vulkan_renderer.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace {

template <class Item, class Enumerate, class... Owners>
std::vector<Item> enumerate(const Enumerate& function, Owners... owners) {
    std::uint32_t count = 0;
    function(owners..., &count, nullptr);
    std::vector<Item> items(count);
    function(owners..., &count, items.data());
    return items;
}

VkShaderModule load_shader(Cleanup& owner, VkDevice device, const std::filesystem::path& file) {
    const std::string bytes =
        (std::ostringstream{} << std::ifstream{file, std::ios::binary}.rdbuf()).str();
    return owner.create(device, vkCreateShaderModule, vkDestroyShaderModule,
                        {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                         .codeSize = bytes.size(),
                         .pCode = reinterpret_cast<const std::uint32_t*>(bytes.data())});
}

void full_barrier(VkCommandBuffer commands) {
    const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                                  VK_ACCESS_MEMORY_WRITE_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 1, &barrier, 0, nullptr, 0,
                         nullptr);
}

} // namespace

void check(VkResult result) {
    if (result < VK_SUCCESS) {
        throw std::runtime_error{"Vulkan has failed with VkResult " + std::to_string(result)};
    }
}

Cleanup::~Cleanup() {
    std::for_each(actions_.rbegin(), actions_.rend(), [](const auto& action) { action(); });
}

Gpu::Gpu(GLFWwindow* window) {
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .apiVersion = VK_API_VERSION_1_1};
    VkInstanceCreateInfo instance_info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                       .pApplicationInfo = &application};
    instance_info.ppEnabledExtensionNames =
        glfwGetRequiredInstanceExtensions(&instance_info.enabledExtensionCount);
    check(vkCreateInstance(&instance_info, nullptr, &instance));
    cleanup.add([this] { vkDestroyInstance(instance, nullptr); });
    check(glfwCreateWindowSurface(instance, window, nullptr, &surface));
    cleanup.add([this] { vkDestroySurfaceKHR(instance, surface, nullptr); });

    // On desktop GPUs, the first family of queues can do everything.
    const auto all = enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance);
    const auto found = std::ranges::find_if(all, [&](VkPhysicalDevice candidate) {
        VkBool32 presents = VK_FALSE;
        vkGetPhysicalDeviceSurfaceSupportKHR(candidate, queue_family, surface, &presents);
        return presents == VK_TRUE;
    });
    if (found == all.end()) {
        throw std::runtime_error{"no Vulkan device can present to the window"};
    }
    physical_device = *found;

    constexpr float priority = 1;
    const char* const extension = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    const VkDeviceQueueCreateInfo queue_info{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                             .queueFamilyIndex = queue_family,
                                             .queueCount = 1,
                                             .pQueuePriorities = &priority};
    const VkDeviceCreateInfo device_info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                         .queueCreateInfoCount = 1,
                                         .pQueueCreateInfos = &queue_info,
                                         .enabledExtensionCount = 1,
                                         .ppEnabledExtensionNames = &extension,
                                         .pEnabledFeatures = &features};
    check(vkCreateDevice(physical_device, &device_info, nullptr, &device));
    cleanup.add([this] { vkDestroyDevice(device, nullptr); });
    vkGetDeviceQueue(device, queue_family, 0, &queue);
}

VkDeviceMemory Gpu::allocate(Cleanup& owner, const VkMemoryRequirements& requirements) const {
    VkPhysicalDeviceMemoryProperties memory{};
    vkGetPhysicalDeviceMemoryProperties(physical_device, &memory);
    std::uint32_t type = 0;
    while ((requirements.memoryTypeBits >> type & 1U) == 0 ||
           (memory.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT) == 0) {
        ++type;
    }
    return owner.create(device, vkAllocateMemory, vkFreeMemory,
                        {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                         .allocationSize = requirements.size,
                         .memoryTypeIndex = type});
}

Courtyard::Courtyard(const Gpu& gpu, const std::filesystem::path& folder) {
    create_render_pass(gpu);
    create_uniforms(gpu);
    create_pipeline(gpu, folder);
}

void Courtyard::create_render_pass(const Gpu& gpu) {
    const VkAttachmentReference color{0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    const VkAttachmentReference depth{1, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
    const auto cleared = [](VkFormat format, VkImageLayout final_layout) {
        return VkAttachmentDescription{.format = format,
                                       .samples = VK_SAMPLE_COUNT_1_BIT,
                                       .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                       .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                       .finalLayout = final_layout};
    };
    const std::array attachments{cleared(color_format, color.layout),
                                 cleared(depth_format, depth.layout)};
    const VkSubpassDescription subpass{
        .colorAttachmentCount = 1, .pColorAttachments = &color, .pDepthStencilAttachment = &depth};
    const VkSubpassDependency after_last_frame{VK_SUBPASS_EXTERNAL,
                                               0,
                                               VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                               VK_PIPELINE_STAGE_ALL_GRAPHICS_BIT,
                                               VK_ACCESS_MEMORY_WRITE_BIT,
                                               VK_ACCESS_MEMORY_READ_BIT |
                                                   VK_ACCESS_MEMORY_WRITE_BIT};
    render_pass = cleanup.create(gpu.device, vkCreateRenderPass, vkDestroyRenderPass,
                                 {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                  .attachmentCount = attachments.size(),
                                  .pAttachments = attachments.data(),
                                  .subpassCount = 1,
                                  .pSubpasses = &subpass,
                                  .dependencyCount = 1,
                                  .pDependencies = &after_last_frame});
}

void Courtyard::create_uniforms(const Gpu& gpu) {
    uniforms = cleanup.create(
        gpu.device, vkCreateBuffer, vkDestroyBuffer,
        {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
         .size = sizeof(Scene),
         .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT});
    VkMemoryRequirements requirements{};
    vkGetBufferMemoryRequirements(gpu.device, uniforms, &requirements);
    check(vkBindBufferMemory(gpu.device, uniforms, gpu.allocate(cleanup, requirements), 0));

    const VkDescriptorSetLayoutBinding binding{0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1,
                                               VK_SHADER_STAGE_ALL_GRAPHICS};
    VkDescriptorSetLayout set_layout =
        cleanup.create(gpu.device, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                       {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                        .bindingCount = 1,
                        .pBindings = &binding});
    layout = cleanup.create(gpu.device, vkCreatePipelineLayout, vkDestroyPipelineLayout,
                            {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                             .setLayoutCount = 1,
                             .pSetLayouts = &set_layout});
    const VkDescriptorPoolSize pool_size{binding.descriptorType, 1};
    VkDescriptorPool pool =
        cleanup.create(gpu.device, vkCreateDescriptorPool, vkDestroyDescriptorPool,
                       {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                        .maxSets = 1,
                        .poolSizeCount = 1,
                        .pPoolSizes = &pool_size});
    const VkDescriptorSetAllocateInfo set_info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                               nullptr, pool, 1, &set_layout};
    check(vkAllocateDescriptorSets(gpu.device, &set_info, &set));
    const VkDescriptorBufferInfo buffer{uniforms, 0, VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set,
                                     .descriptorCount = 1,
                                     .descriptorType = binding.descriptorType,
                                     .pBufferInfo = &buffer};
    vkUpdateDescriptorSets(gpu.device, 1, &write, 0, nullptr);
}

void Courtyard::create_pipeline(const Gpu& gpu, const std::filesystem::path& folder) {
    Cleanup shaders;
    const auto stage = [&](VkShaderStageFlagBits bit, const char* file) {
        return VkPipelineShaderStageCreateInfo{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = bit,
            .module = load_shader(shaders, gpu.device, folder / file),
            .pName = "main"};
    };
    const std::array stages{stage(VK_SHADER_STAGE_VERTEX_BIT, "courtyard.vert.spv"),
                            stage(VK_SHADER_STAGE_FRAGMENT_BIT, "courtyard.frag.spv")};
    const VkPipelineVertexInputStateCreateInfo input{
        VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo rasterization{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = VK_TRUE,
        .depthCompareOp = VK_COMPARE_OP_LESS};
    const VkPipelineColorBlendAttachmentState all_channels{.colorWriteMask = 0xF};
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &all_channels};
    constexpr std::array states{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
        .dynamicStateCount = states.size(),
        .pDynamicStates = states.data()};
    const VkGraphicsPipelineCreateInfo info{.sType =
                                                VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .stageCount = stages.size(),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &rasterization,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = layout,
                                            .renderPass = render_pass};
    check(vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    cleanup.add([this, device = gpu.device] { vkDestroyPipeline(device, pipeline, nullptr); });
}

void Courtyard::draw(VkCommandBuffer commands, VkFramebuffer framebuffer, VkExtent2D size,
                     const Scene& scene) const {
    full_barrier(commands);
    vkCmdUpdateBuffer(commands, uniforms, 0, sizeof scene, &scene);
    full_barrier(commands);

    const auto [red, green, blue, alpha] = Scene::sky;
    const std::array<VkClearValue, 2> clear_values{
        {{.color = {{red, green, blue, alpha}}}, {.depthStencil = {1, 0}}}};
    const VkRect2D area{{0, 0}, size};
    const VkViewport viewport{0, 0, static_cast<float>(size.width), static_cast<float>(size.height),
                              0, 1};
    const VkRenderPassBeginInfo begin{VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                      nullptr,
                                      render_pass,
                                      framebuffer,
                                      area,
                                      clear_values.size(),
                                      clear_values.data()};
    vkCmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, 1, &set, 0,
                            nullptr);
    vkCmdSetViewport(commands, 0, 1, &viewport);
    vkCmdSetScissor(commands, 0, 1, &area);
    vkCmdDraw(commands, Scene::vertices_per_block, Scene::blocks, 0, 0);
    vkCmdEndRenderPass(commands);
}

Swapchain::Swapchain(const Gpu& gpu, const Courtyard& courtyard, glm::ivec2 window_size) {
    VkSurfaceCapabilitiesKHR surface{};
    check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.physical_device, gpu.surface, &surface));
    size = {std::clamp(static_cast<std::uint32_t>(window_size.x), surface.minImageExtent.width,
                       surface.maxImageExtent.width),
            std::clamp(static_cast<std::uint32_t>(window_size.y), surface.minImageExtent.height,
                       surface.maxImageExtent.height)};
    // Post-processing writes values that are already sRGB, so the format must not encode them
    // again.
    constexpr VkFormat format = VK_FORMAT_B8G8R8A8_UNORM;
    swapchain = cleanup.create(gpu.device, vkCreateSwapchainKHR, vkDestroySwapchainKHR,
                               {.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                .surface = gpu.surface,
                                .minImageCount = surface.minImageCount,
                                .imageFormat = format,
                                .imageExtent = size,
                                .imageArrayLayers = 1,
                                .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                .preTransform = surface.currentTransform,
                                .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                                .presentMode = VK_PRESENT_MODE_FIFO_KHR});
    for (VkImage image : enumerate<VkImage>(vkGetSwapchainImagesKHR, gpu.device, swapchain)) {
        images.push_back(with_view(gpu, image, format));
        drawn.push_back(cleanup.create(gpu.device, vkCreateSemaphore, vkDestroySemaphore,
                                       {VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO}));
    }

    color = create_attachment(gpu, Courtyard::color_format, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    depth = create_attachment(gpu, Courtyard::depth_format,
                              VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    const std::array views{color.view, depth.view};
    framebuffer = cleanup.create(gpu.device, vkCreateFramebuffer, vkDestroyFramebuffer,
                                 {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                  .renderPass = courtyard.render_pass,
                                  .attachmentCount = views.size(),
                                  .pAttachments = views.data(),
                                  .width = size.width,
                                  .height = size.height,
                                  .layers = 1});
    cleanup.add([device = gpu.device] { vkDeviceWaitIdle(device); });
}

Image Swapchain::with_view(const Gpu& gpu, VkImage image, VkFormat format) {
    const VkImageAspectFlags aspect =
        format == Courtyard::depth_format ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    VkImageView view = cleanup.create(gpu.device, vkCreateImageView, vkDestroyImageView,
                                      {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                       .image = image,
                                       .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                       .format = format,
                                       .subresourceRange = {aspect, 0, 1, 0, 1}});
    return {image, view, format};
}

Image Swapchain::create_attachment(const Gpu& gpu, VkFormat format, VkImageUsageFlags usage) {
    VkImage image = cleanup.create(gpu.device, vkCreateImage, vkDestroyImage,
                                   {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                    .imageType = VK_IMAGE_TYPE_2D,
                                    .format = format,
                                    .extent = {size.width, size.height, 1},
                                    .mipLevels = 1,
                                    .arrayLayers = 1,
                                    .samples = VK_SAMPLE_COUNT_1_BIT,
                                    .usage = usage | VK_IMAGE_USAGE_SAMPLED_BIT});
    VkMemoryRequirements requirements{};
    vkGetImageMemoryRequirements(gpu.device, image, &requirements);
    check(vkBindImageMemory(gpu.device, image, gpu.allocate(cleanup, requirements), 0));
    return with_view(gpu, image, format);
}

Frame::Frame(const Gpu& gpu) {
    VkCommandPool pool = cleanup.create(gpu.device, vkCreateCommandPool, vkDestroyCommandPool,
                                        {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                         .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                         .queueFamilyIndex = gpu.queue_family});
    const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandPool = pool,
                                           .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(gpu.device, &info, &commands));
    acquired = cleanup.create(gpu.device, vkCreateSemaphore, vkDestroySemaphore,
                              {VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO});
    finished = cleanup.create(
        gpu.device, vkCreateFence, vkDestroyFence,
        {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO, .flags = VK_FENCE_CREATE_SIGNALED_BIT});
}
