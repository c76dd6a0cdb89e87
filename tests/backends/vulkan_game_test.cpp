#include "backends/bundles.hpp"
#include "gl/backend.hpp"
#include "gpu/render_target.hpp"
#include "support/images.hpp"

#include <glm/ext.hpp>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

constexpr glm::ivec2 target_size{64, 48};

/// What a game sees in the first 70 frames of `falling_square`.
struct Observed {
    Image image; ///< After 20 frames.
    Image behind_wall;
    std::vector<std::pair<int, mote_event>> events; ///< With the frame of each.
};

Observed observe(const Context& context, const std::string& bundle, const gpu::RenderTarget& target,
                 mote_view view, const std::function<void()>& end_frame) {
    const auto picture = [&](std::uint32_t depth) {
        target.clear({0.1, 0.2, 0.3, 1});
        view.depth_texture = depth;
        context.draw(view);
        return target.read();
    };
    Observed observed;
    context.load(bundle).play();
    for (int frame = 1; frame <= 70; ++frame) {
        context.update(1.0 / 60);
        while (const auto event = context.next_event()) {
            observed.events.emplace_back(frame, *event);
        }
        if (frame == 20) {
            observed.image = picture(0);
            target.texture().device().submit(
                {{target.texture().use_as_attachment(), target.depth().use_as_attachment()},
                 gpu::ClearDepth{target.attachments(true), 0.5F}});
            observed.behind_wall = picture(gl::name_of(target.depth().handle()));
        }
        end_frame();
    }
    return observed;
}

TEST(VulkanGame, PlaysABundleAsOpenGlDoesWithEventsAfterTheFramesInFlight) {
    const Folder folder;
    const std::string bundle = export_bundle(folder, make_effect(falling_square, no_loop));
    const gpu::RenderTarget gl_target{opengl_device(), gpu::PixelFormat::Float, target_size};
    const gpu::RenderTarget vulkan_target{vulkan_host().device(), gpu::PixelFormat::Float,
                                          target_size};
    gl_target.clear_depth();
    vulkan_target.clear_depth();
    VulkanFrameLoop& loop = vulkan_host().frame_loop();

    const GLuint framebuffer =
        gl::backend_of(opengl_device()).framebuffer_for(gl_target.attachments(false));
    const Observed on_gl =
        observe(Context{gl_loader()}, bundle, gl_target,
                view_of_origin({framebuffer, 8, 4, 40, 40}), [] { opengl_device().finish(); });
    // A Vulkan game's projection has y downward.
    const Observed on_vulkan =
        observe(Context{loop.backend()}, bundle, vulkan_target,
                view_of_origin({gl::name_of(vulkan_target.texture().handle()), 8, 4, 40, 40},
                               glm::scale(glm::mat4{1}, {1, -1, 1})),
                [&] { loop.next_frame(); });

    EXPECT_GT(relative_difference(on_gl.behind_wall, on_gl.image), 0.005);
    EXPECT_LT(relative_difference(on_gl.image, flipped(on_vulkan.image, {false, true})), 2e-4);
    EXPECT_LT(relative_difference(on_gl.behind_wall, on_vulkan.behind_wall), 1e-6);
    ASSERT_EQ(on_vulkan.events.size(), 2U);
    const auto& [frame, hit] = on_vulkan.events.front();
    EXPECT_NEAR(frame, 30 + 2, 1);
    EXPECT_NEAR(hit.speed, 2, 1e-4);
    EXPECT_EQ(on_vulkan.events.back().second.kind, MOTE_EVENT_FINISHED);
}

TEST(VulkanGame, APreExposedTargetGetsThatShareOfTheLight) {
    const Folder folder;
    const Context context{vulkan_host().frame_loop().backend()};
    context.load(export_bundle(folder, make_effect(falling_square, no_loop))).play();
    context.update(0.2);
    const gpu::RenderTarget target{vulkan_host().device(), gpu::PixelFormat::Float, target_size};
    mote_view view = view_of_origin({gl::name_of(target.texture().handle()), 8, 4, 40, 40});
    const auto light_with = [&](float pre_exposure) {
        target.clear({0.1F * pre_exposure, 0, 0, 1});
        view.pre_exposure = pre_exposure;
        context.draw(view);
        return total_radiance(target.read());
    };
    const glm::dvec3 whole = light_with(1);
    EXPECT_GT(whole.g, 1);
    EXPECT_LT(distance_between(light_with(0.25), 0.25 * whole), 1e-4 * whole.g);
    EXPECT_THAT([&] { light_with(-1); },
                testing::ThrowsMessage<Error>(HasSubstr("pre_exposure is negative")));
}

TEST(VulkanGame, APictureLooksTheSameInAnSrgbFormat) {
    const Folder folder;
    const Context context{vulkan_host().frame_loop().backend()};
    static_cast<void>(context.load(export_bundle(folder, make_effect(falling_square, no_loop))));
    const auto target_of = [](const gpu::RenderTarget& image) {
        return mote_target{gl::name_of(image.texture().handle()), 0, 0, 8, 8};
    };
    const auto stored_in = [&](gpu::PixelFormat format) {
        const gpu::RenderTarget light{vulkan_host().device(), gpu::PixelFormat::Float, {8, 8}};
        const gpu::RenderTarget picture{vulkan_host().device(), format, {8, 8}};
        light.clear({0.002, 0.2, 2, 1});
        context.post_process(target_of(light), target_of(picture));
        return picture.read().pixels.front();
    };
    EXPECT_LT(glm::distance(stored_in(gpu::PixelFormat::Srgb), stored_in(gpu::PixelFormat::Byte)),
              2.0 / 255);
}

/// Stands between libmote_vulkan and the driver.
struct Interceptor {
    static inline std::set<std::string> loaded;
    static inline std::optional<int> creations_left;
    static inline bool includes_framebuffers = false;
    static inline VkResult failure = VK_ERROR_OUT_OF_DEVICE_MEMORY;

    static bool refuses() { return creations_left && (*creations_left)-- == 0; }

    template <auto Real, class Info, class Handle>
    static VkResult VKAPI_CALL create(VkDevice device, const Info* info,
                                      const VkAllocationCallbacks* allocator, Handle* made) {
        return is_refusable(*info) && refuses() ? failure : Real(device, info, allocator, made);
    }

    // What a command needs is left out: staging buffers, the small blocks that hold them, and
    // framebuffers.
    static bool is_refusable(const VkBufferCreateInfo& info) {
        return (info.usage & VK_BUFFER_USAGE_TRANSFER_DST_BIT) != 0;
    }
    static bool is_refusable(const VkMemoryAllocateInfo& info) {
        return info.allocationSize > 8U << 20U;
    }
    static bool is_refusable(const VkImageViewCreateInfo& /*info*/) { return true; }
    static bool is_refusable(const VkFramebufferCreateInfo& /*info*/) {
        return includes_framebuffers;
    }

    static PFN_vkVoidFunction VKAPI_CALL device_function(VkDevice device, const char* name) {
        const auto erased = [](auto function) {
            return reinterpret_cast<PFN_vkVoidFunction>(function);
        };
        const std::map<std::string, PFN_vkVoidFunction> replaced{
            {"vkAllocateMemory", erased(PFN_vkAllocateMemory{create<vkAllocateMemory>})},
            {"vkCreateBuffer", erased(PFN_vkCreateBuffer{create<vkCreateBuffer>})},
            {"vkCreateImageView", erased(PFN_vkCreateImageView{create<vkCreateImageView>})},
            {"vkCreateFramebuffer", erased(PFN_vkCreateFramebuffer{create<vkCreateFramebuffer>})}};
        const auto found = replaced.find(*loaded.insert(name).first);
        return found != replaced.end() ? found->second : vkGetDeviceProcAddr(device, name);
    }

    static PFN_vkVoidFunction VKAPI_CALL instance_function(VkInstance instance, const char* name) {
        return *loaded.insert(name).first == "vkGetDeviceProcAddr"
                   ? reinterpret_cast<PFN_vkVoidFunction>(device_function)
                   : vkGetInstanceProcAddr(instance, name);
    }
};

/// When the device is destroyed, the validation layer reports any object that is left.
class VulkanFailures : public testing::Test {
protected:
    VulkanFailures() {
        VulkanInstance::report = [](const std::string& message) { ADD_FAILURE() << message; };
        desc.get_instance_proc_addr = Interceptor::instance_function;
        Interceptor::creations_left.reset();
        Interceptor::includes_framebuffers = false;
        Interceptor::failure = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    }

    Folder folder;
    std::string bundle = export_bundle(folder, make_effect(falling_square, no_loop));
    VulkanInstance instance{VulkanChecks::Synchronization};
    mote_vulkan_desc desc = instance.desc();
};

TEST_F(VulkanFailures, TheBackendCanNeitherSubmitNorWait) {
    const VulkanFrameLoop loop{instance, desc};
    EXPECT_THAT(Interceptor::loaded, testing::Contains("vkCmdDispatch"));
    EXPECT_THAT(Interceptor::loaded,
                testing::Each(testing::Not(testing::ContainsRegex("Queue|Wait|Fence|Semaphore"))));
}

TEST_F(VulkanFailures, ARefusedAllocationIsAnErrorAndLeaksNothing) {
    VulkanFrameLoop loop{instance, desc};
    const Context context{loop.backend()};
    context.load(bundle).destroy();
    const std::uint64_t bytes = context.statistics().gpu_bytes;
    int allowed = 0;
    for (bool refused = true; refused; ++allowed) {
        loop.finish();
        Interceptor::creations_left = allowed;
        const Error error =
            error_of([&] { context.load(bundle, {.reserve_instances = 512}).destroy(); });
        refused = Interceptor::creations_left < 0;
        ASSERT_THAT(error.what(), HasSubstr(refused ? "VK_ERROR_OUT_OF_DEVICE_MEMORY" : ""));
        ASSERT_NE(error.result, MOTE_ERROR_DEVICE_LOST);
        EXPECT_EQ(context.statistics().gpu_bytes, bytes);
    }
    EXPECT_GT(allowed, 15);
}

TEST_F(VulkanFailures, ACommandThatCannotBeRecordedCountsAsALostDevice) {
    Interceptor::includes_framebuffers = true;
    for (int allowed = 0;; ++allowed) {
        Interceptor::creations_left.reset();
        const VulkanFrameLoop loop{instance, desc};
        const Context context{loop.backend()};
        Interceptor::creations_left = allowed;
        const Error error = error_of([&] { static_cast<void>(context.load(bundle)); });
        ASSERT_THAT(error.what(), HasSubstr("VK_ERROR_OUT_OF_DEVICE_MEMORY"));
        if (error.result == MOTE_ERROR_DEVICE_LOST) {
            EXPECT_THAT(error.what(), HasSubstr("a command had to be dropped"));
            break;
        }
    }
}

TEST_F(VulkanFailures, ADeviceThatIsLostInALoadOrByTheGameFailsEveryLaterCall) {
    for (const bool in_load : {true, false}) {
        VulkanFrameLoop loop{instance, desc};
        const Context context{loop.backend()};
        if (in_load) {
            Interceptor::creations_left = 5;
            Interceptor::failure = VK_ERROR_DEVICE_LOST;
        } else {
            mote_vulkan_report_device_lost(loop.vulkan());
        }
        EXPECT_EQ(error_of([&] { static_cast<void>(context.load(bundle)); }).result,
                  MOTE_ERROR_DEVICE_LOST);
        EXPECT_EQ(mote_update(context.get(), 0.1), MOTE_ERROR_DEVICE_LOST);
        EXPECT_THAT(mote_last_error(context.get()), HasSubstr("VK_ERROR_DEVICE_LOST"));
        EXPECT_EQ(mote_vulkan_begin_frame(loop.vulkan()), MOTE_ERROR_DEVICE_LOST);
    }
}

TEST_F(VulkanFailures, BadDescriptorsAreRefusedWithAReason) {
    std::string message;
    desc.user = &message;
    desc.on_error = [](mote_result /*result*/, const char* text, void* user) {
        *static_cast<std::string*>(user) = text;
    };
    const VulkanFrameLoop loop{instance, desc};
    const mote_vulkan_image image{};
    std::uint32_t texture = 0;
    EXPECT_EQ(mote_vulkan_import_image(loop.vulkan(), &image, &texture), MOTE_ERROR_ARGUMENT);
    EXPECT_EQ(mote_vulkan_release_image(loop.vulkan(), 7), MOTE_ERROR_ARGUMENT);
    EXPECT_THAT(message, HasSubstr("never imported"));

    mote_vulkan* made = nullptr;
    EXPECT_EQ(mote_vulkan_create(&desc, &made), MOTE_ERROR_ARGUMENT);
    EXPECT_THAT(message, HasSubstr("frames_in_flight"));
    desc.frames_in_flight = 2;
    desc.enabled_features = nullptr;
    EXPECT_EQ(mote_vulkan_create(&desc, &made), MOTE_ERROR_GPU);
    EXPECT_THAT(message, HasSubstr("drawIndirectFirstInstance"));
}

} // namespace
} // namespace mote::test
