// The game's own Vulkan code. Nothing here knows of Mote.
#pragma once

#include "game.hpp"

#include <functional>
#include <vector>

/// Throws unless a call has succeeded.
void check(VkResult result);

/// Destroys objects in the reverse of the order in which they were created.
class Cleanup {
public:
    Cleanup() = default;
    Cleanup(const Cleanup&) = delete;
    Cleanup& operator=(const Cleanup&) = delete;
    ~Cleanup();

    void add(std::function<void()> action) { actions_.push_back(std::move(action)); }

    template <class Handle, class Info, class Destroy>
    Handle create(VkDevice device,
                  VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                  Destroy destroy, const std::type_identity_t<Info>& info) {
        Handle made = VK_NULL_HANDLE;
        check(make(device, &info, nullptr, &made));
        add([=] { destroy(device, made, nullptr); });
        return made;
    }

private:
    std::vector<std::function<void()>> actions_;
};

/// A device that can present to a window.
struct Gpu {
    explicit Gpu(GLFWwindow* window);

    [[nodiscard]] VkDeviceMemory allocate(Cleanup& owner,
                                          const VkMemoryRequirements& requirements) const;

    Cleanup cleanup;
    VkInstance instance = VK_NULL_HANDLE;
    VkSurfaceKHR surface = VK_NULL_HANDLE;
    VkPhysicalDevice physical_device = VK_NULL_HANDLE;
    VkPhysicalDeviceFeatures features{.multiDrawIndirect = VK_TRUE,
                                      .drawIndirectFirstInstance = VK_TRUE};
    VkDevice device = VK_NULL_HANDLE;
    std::uint32_t queue_family = 0;
    VkQueue queue = VK_NULL_HANDLE;
};

struct Image {
    VkImage image;
    VkImageView view;
    VkFormat format;
};

/// The courtyard's pipeline.
struct Courtyard {
    static constexpr VkFormat color_format = VK_FORMAT_R16G16B16A16_SFLOAT;
    static constexpr VkFormat depth_format = VK_FORMAT_D32_SFLOAT;

    Courtyard(const Gpu& gpu, const std::filesystem::path& folder);

    /// Leaves both attachments in their attachment layouts.
    void draw(VkCommandBuffer commands, VkFramebuffer framebuffer, VkExtent2D size,
              const Scene& scene) const;

    Cleanup cleanup;
    VkRenderPass render_pass = VK_NULL_HANDLE;
    VkBuffer uniforms = VK_NULL_HANDLE;
    VkDescriptorSet set = VK_NULL_HANDLE;
    VkPipelineLayout layout = VK_NULL_HANDLE;
    VkPipeline pipeline = VK_NULL_HANDLE;

private:
    void create_render_pass(const Gpu& gpu);
    void create_uniforms(const Gpu& gpu);
    void create_pipeline(const Gpu& gpu, const std::filesystem::path& folder);
};

/// Everything that has the window's size.
struct Swapchain {
    Swapchain(const Gpu& gpu, const Courtyard& courtyard, glm::ivec2 window_size);

    Cleanup cleanup;
    VkExtent2D size{};
    VkSwapchainKHR swapchain = VK_NULL_HANDLE;
    std::vector<Image> images;
    std::vector<VkSemaphore> drawn; ///< For each image.
    Image color{};
    Image depth{};
    VkFramebuffer framebuffer = VK_NULL_HANDLE;

private:
    Image with_view(const Gpu& gpu, VkImage image, VkFormat format);
    Image create_attachment(const Gpu& gpu, VkFormat format, VkImageUsageFlags usage);
};

struct Frame {
    explicit Frame(const Gpu& gpu);

    Cleanup cleanup;
    VkCommandBuffer commands = VK_NULL_HANDLE;
    VkSemaphore acquired = VK_NULL_HANDLE;
    VkFence finished = VK_NULL_HANDLE;
};
