#include "backends/bundles.hpp"
#include "headless/vulkan/instance.hpp"
#include "vulkan/command_list.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A game that makes its calls in an unusual order. It records commands, but never submits them.
class VulkanFrames : public testing::Test {
protected:
    VulkanFrames() {
        VulkanInstance::report = [](const std::string& text) { ADD_FAILURE() << text; };
        mote_vulkan_desc desc = instance.desc();
        desc.frames_in_flight = 2;
        desc.user = &message;
        desc.on_error = [](mote_result /*result*/, const char* text, void* user) {
            *static_cast<std::string*>(user) = text;
        };
        EXPECT_EQ(mote_vulkan_create(&desc, &backend), MOTE_OK);
        const VkCommandBufferAllocateInfo info{.sType =
                                                   VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                               .commandPool = pool.get(),
                                               .commandBufferCount = 1};
        vulkan::check(vkAllocateCommandBuffers(device.handle, &info, &commands));
        const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        vulkan::check(vkBeginCommandBuffer(commands, &begin));
    }

    void TearDown() override {
        pool = {};
        mote_vulkan_destroy(backend);
    }

    [[nodiscard]] const mote_backend& table() const { return *mote_vulkan_get_backend(backend); }

    [[nodiscard]] mote_result import_picture(VkImageLayout layout, VkImageLayout final_layout) {
        const mote_vulkan_image image{.image = own_picture.image,
                                      .view = own_picture.view,
                                      .format = own_picture.format,
                                      .width = 8,
                                      .height = 8,
                                      .layout = layout,
                                      .final_layout = final_layout};
        return mote_vulkan_import_image(backend, &image, &picture);
    }

    void draw_to_picture() const {
        const mote_render_pass pass{.color_texture = picture};
        table().begin_render_pass(&pass, table().user);
        table().end_render_pass(table().user);
    }

    VulkanInstance instance{VulkanChecks::Synchronization};
    vulkan::Device device{instance.desc()};
    vulkan::Allocator allocator{device};
    vulkan::Texture own_picture{
        device, allocator, {.width = 8, .height = 8, .mip_levels = 1, .attachment = true}};
    vulkan::Owned<VkCommandPool> pool =
        device.create(vkCreateCommandPool, vkDestroyCommandPool,
                      {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                       .queueFamilyIndex = instance.queue_family()});
    VkCommandBuffer commands = VK_NULL_HANDLE;
    mote_vulkan* backend = nullptr;
    std::uint32_t picture = 0;
    std::string message;
};

TEST_F(VulkanFrames, AFrameThatIsBegunAgainDoesNotFinishTheOneBefore) {
    const mote_buffer_desc desc{4, MOTE_BUFFER_READBACK};
    const std::uint32_t buffer = table().create_buffer(&desc, table().user);
    const auto has_finished = [&] {
        std::uint32_t word = 0;
        return table().end_read(buffer, &word, sizeof word, table().user);
    };
    table().begin_read(buffer, table().user);
    mote_vulkan_record(backend, commands);
    for (int attempt = 0; attempt < 3; ++attempt) {
        mote_vulkan_begin_frame(backend);
    }
    EXPECT_FALSE(has_finished());
    mote_vulkan_record(backend, commands);
    mote_vulkan_begin_frame(backend);
    EXPECT_TRUE(has_finished());
    table().destroy_buffer(buffer, table().user);
}

TEST_F(VulkanFrames, AnImageIsNotReleasedBeforeItsCommandsAreRecorded) {
    ASSERT_EQ(import_picture(VK_IMAGE_LAYOUT_GENERAL, {}), MOTE_OK);
    draw_to_picture();
    EXPECT_EQ(mote_vulkan_release_image(backend, picture), MOTE_ERROR_ARGUMENT);
    EXPECT_THAT(message, HasSubstr("Call mote_vulkan_record first"));
    mote_vulkan_record(backend, commands);
    EXPECT_EQ(mote_vulkan_release_image(backend, picture), MOTE_OK);
}

TEST_F(VulkanFrames, APictureIsDiscardedOnlyOnceInAFrame) {
    EXPECT_EQ(import_picture(VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_LAYOUT_GENERAL),
              MOTE_ERROR_ARGUMENT);

    static std::vector<VkImageLayout> old_layouts;
    old_layouts.clear();
    device.CmdPipelineBarrier = [](VkCommandBuffer, VkPipelineStageFlags, VkPipelineStageFlags,
                                   VkDependencyFlags, std::uint32_t, const VkMemoryBarrier*,
                                   std::uint32_t, const VkBufferMemoryBarrier*, std::uint32_t,
                                   const VkImageMemoryBarrier* barrier) {
        if (barrier->newLayout == VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL) {
            old_layouts.push_back(barrier->oldLayout);
        }
    };
    const auto texture = std::make_shared<vulkan::Texture>(
        mote_vulkan_image{.final_layout = VK_IMAGE_LAYOUT_PRESENT_SRC_KHR});
    vulkan::CommandList list{device};
    for (const std::uint64_t frame : {0U, 0U, 1U}) {
        list.use(texture, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, frame);
        list.record(commands);
    }
    EXPECT_THAT(old_layouts, ElementsAre(VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR,
                                         VK_IMAGE_LAYOUT_UNDEFINED));
}

TEST_F(VulkanFrames, ACallThatIsNeverMadeIsNamed) {
    for (int frame = 0; frame < 300; ++frame) {
        table().barrier(table().user);
        mote_vulkan_begin_frame(backend);
    }
    EXPECT_THAT(message, HasSubstr("Call mote_vulkan_record"));
    for (int frame = 0; frame < 300; ++frame) {
        mote_vulkan_record(backend, commands);
    }
    EXPECT_THAT(message, HasSubstr("Call mote_vulkan_begin_frame"));
}

TEST_F(VulkanFrames, TheBackendIsNotDestroyedBeforeItsContexts) {
    const Context context{table()};
    mote_vulkan_destroy(backend);
    EXPECT_THAT(message, HasSubstr("a context still uses it"));
    context.update(0.1);
}

} // namespace
} // namespace mote::test
