// The game on Vulkan. Export fireball.json to the bundle again while this runs.
#include "vulkan_renderer.hpp"

#include <mote/vulkan.h>

#include <cstdio>

namespace {

constexpr std::uint32_t frames_in_flight = 2;

using Backend = std::unique_ptr<mote_vulkan, void (*)(mote_vulkan*)>;

void check_mote(mote_result result) {
    if (result != MOTE_OK) {
        throw std::runtime_error{"Mote's Vulkan backend has failed"};
    }
}

Backend create_backend(const Gpu& gpu) {
    const mote_vulkan_desc desc{
        .get_instance_proc_addr = vkGetInstanceProcAddr,
        .instance = gpu.instance,
        .physical_device = gpu.physical_device,
        .device = gpu.device,
        .enabled_features = &gpu.features,
        .frames_in_flight = frames_in_flight,
        .on_error = [](mote_result /*result*/, const char* message, void* /*user*/) {
            std::fprintf(stderr, "%s\n", message);
        }};
    mote_vulkan* made = nullptr;
    check_mote(mote_vulkan_create(&desc, &made));
    return {made, mote_vulkan_destroy};
}

/// Returns the targets for each of the swapchain's images.
std::vector<Targets> import_images(mote_vulkan* backend, Swapchain& swapchain) {
    const auto import_image = [&](const Image& own, VkImageLayout layout,
                                  VkImageLayout final_layout) {
        const mote_vulkan_image image{.image = own.image,
                                      .view = own.view,
                                      .format = own.format,
                                      .width = swapchain.size.width,
                                      .height = swapchain.size.height,
                                      .layout = layout,
                                      .final_layout = final_layout};
        std::uint32_t texture = 0;
        check_mote(mote_vulkan_import_image(backend, &image, &texture));
        swapchain.cleanup.add([=] { mote_vulkan_release_image(backend, texture); });
        return texture;
    };
    const std::uint32_t color =
        import_image(swapchain.color, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, {});
    const std::uint32_t depth =
        import_image(swapchain.depth, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL, {});
    std::vector<Targets> all;
    for (const Image& image : swapchain.images) {
        all.push_back(
            {color, depth,
             import_image(image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR)});
    }
    return all;
}

void submit_and_present(const Gpu& gpu, const Frame& frame, const Swapchain& swapchain,
                        std::uint32_t image) {
    constexpr VkPipelineStageFlags waiting_stage = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
    const VkSubmitInfo submit{VK_STRUCTURE_TYPE_SUBMIT_INFO,
                              nullptr,
                              1,
                              &frame.acquired,
                              &waiting_stage,
                              1,
                              &frame.commands,
                              1,
                              &swapchain.drawn[image]};
    check(vkResetFences(gpu.device, 1, &frame.finished));
    check(vkQueueSubmit(gpu.queue, 1, &submit, frame.finished));
    const VkPresentInfoKHR present{VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                   nullptr,
                                   1,
                                   &swapchain.drawn[image],
                                   1,
                                   &swapchain.swapchain,
                                   &image};
    vkQueuePresentKHR(gpu.queue, &present); // The next image's acquisition reports the same errors.
}

void play(GLFWwindow* window, const std::filesystem::path& folder,
          const std::filesystem::path& bundle) {
    const Gpu gpu{window};
    const Courtyard courtyard{gpu, folder};
    const std::array<Frame, frames_in_flight> frames{Frame{gpu}, Frame{gpu}};
    const Backend backend = create_backend(gpu);
    const mote::Context particles{*mote_vulkan_get_backend(backend.get())};
    Game game{window,
              particles,
              {bundle, folder / "charge_spell", folder / "weapon_trail"},
              Game::ClipSpace::Vulkan};

    for (std::size_t number = 0; glfwWindowShouldClose(window) == GLFW_FALSE;) {
        const glm::ivec2 size = size_of(window);
        Swapchain swapchain{gpu, courtyard, size};
        const std::vector<Targets> targets = import_images(backend.get(), swapchain);
        for (; glfwWindowShouldClose(window) == GLFW_FALSE && size == size_of(window);
             glfwPollEvents()) {
            const Frame& frame = frames.at(number % frames_in_flight);
            check(vkWaitForFences(gpu.device, 1, &frame.finished, VK_TRUE, UINT64_MAX));
            std::uint32_t image = 0;
            const VkResult acquired =
                vkAcquireNextImageKHR(gpu.device, swapchain.swapchain, UINT64_MAX, frame.acquired,
                                      VK_NULL_HANDLE, &image);
            if (acquired == VK_ERROR_OUT_OF_DATE_KHR) {
                break;
            }
            check(acquired);

            check_mote(mote_vulkan_begin_frame(backend.get()));
            const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
            check(vkBeginCommandBuffer(frame.commands, &begin));
            courtyard.draw(frame.commands, swapchain.framebuffer, swapchain.size,
                           game.update({swapchain.size.width, swapchain.size.height}));
            game.draw_particles(targets[image]);
            check_mote(mote_vulkan_record(backend.get(), frame.commands));
            check(vkEndCommandBuffer(frame.commands));
            submit_and_present(gpu, frame, swapchain, image);
            ++number;
        }
    }
}

} // namespace

int main(int argc, char** argv) try {
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    const std::filesystem::path folder = std::filesystem::path{argv[0]}.parent_path();
    play(create_window(), folder, argc > 1 ? argv[1] : folder / "fireball");
    glfwTerminate();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
