#include "headless/vulkan/context.hpp"

#include "callbacks/backend.hpp"
#include "spirv/compile.hpp"
#include "vulkan/api.hpp"

#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>

#include <cstdlib>
#include <cstring>

namespace mote {
namespace {

template <class Texel>
Texel texel_at(std::span<const std::byte> bytes, std::size_t index) {
    Texel texel{};
    std::memcpy(&texel, &bytes[index * sizeof texel], sizeof texel);
    return texel;
}

class WaitingBackend final : public callbacks::Backend {
public:
    WaitingBackend(VulkanFrameLoop& loop, std::string name)
        : Backend(loop.backend(), spirv::compile), loop_(loop), name_(std::move(name)) {}

    [[nodiscard]] std::string name() const override { return name_ + ", Vulkan"; }

    void barrier(gpu::BufferUsages usages) override {
        Backend::barrier(usages);
        // A long seek must not hold all of its commands.
        constexpr int max_barriers = 1024;
        if (++barriers_ == max_barriers) {
            submit();
        }
    }

    void submit() override {
        barriers_ = 0;
        loop_.next_frame();
    }

    void finish() override {
        barriers_ = 0;
        loop_.finish();
        throw_if_failed();
    }

    void read_buffer(gpu::BufferHandle buffer, std::size_t offset,
                     std::span<std::byte> bytes) override {
        if (!bytes.empty()) {
            read(bytes, [&](std::uint32_t readback) {
                const mote_buffer_copy copy{callbacks::id_of(buffer), readback, offset, 0,
                                            bytes.size()};
                loop_.vulkan()->backend.copy_buffer(&copy);
            });
        }
    }

    void read_pixels(gpu::TextureHandle texture, std::span<glm::vec4> pixels) override {
        vulkan::Backend& own = loop_.vulkan()->backend;
        mote_texture_info info{};
        own.describe_texture(callbacks::id_of(texture), &info);
        const bool is_float = info.native_format == VK_FORMAT_R32G32B32A32_SFLOAT;
        const bool is_half = info.native_format == VK_FORMAT_R16G16B16A16_SFLOAT;
        std::vector<std::byte> bytes(pixels.size() * (is_float ? 16 : is_half ? 8 : 4));
        read(bytes, [&](std::uint32_t readback) {
            own.copy_texture_to_buffer(callbacks::id_of(texture), readback);
        });
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            pixels[index] = is_float  ? texel_at<glm::vec4>(bytes, index)
                            : is_half ? glm::unpackHalf4x16(texel_at<std::uint64_t>(bytes, index))
                                      : glm::unpackUnorm4x8(texel_at<std::uint32_t>(bytes, index));
        }
    }

private:
    template <class Copy>
    void read(std::span<std::byte> bytes, const Copy& copy_to) {
        const callbacks::Table table{loop_.backend()};
        const mote_buffer_desc desc{bytes.size(), MOTE_BUFFER_READBACK};
        const std::uint32_t readback =
            table.created(table.create_buffer(&desc, table.user), "a readback buffer");
        table.barrier(table.user);
        copy_to(readback);
        table.begin_read(readback, table.user);
        loop_.finish();
        table.end_read(readback, bytes.data(), bytes.size(), table.user);
        table.destroy_buffer(readback, table.user);
        throw_if_failed();
    }

    VulkanFrameLoop& loop_;
    std::string name_;
    int barriers_ = 0;
};

} // namespace

VulkanChecks HeadlessVulkan::asked_for() {
    const char* value = std::getenv("MOTE_CHECK_VULKAN");
    return value == nullptr                      ? VulkanChecks::Off
           : value == std::string_view{"bounds"} ? VulkanChecks::Bounds
                                                 : VulkanChecks::Synchronization;
}

Result<std::unique_ptr<HeadlessVulkan>> HeadlessVulkan::create(VulkanChecks checks) {
    try {
        return std::make_unique<HeadlessVulkan>(checks);
    } catch (const vulkan::Error& error) {
        return fail(
            {.cause = std::string{"Vulkan 1.1 cannot be used: "} + error.what(),
             .hint =
                 error.result == VK_ERROR_LAYER_NOT_PRESENT
                     ? "Install the Vulkan SDK, or Debian's vulkan-validationlayers"
                     : "Update the graphics driver. On Linux, Mesa's software driver also works "
                       "(Debian's mesa-vulkan-drivers)"});
    }
}

HeadlessVulkan::HeadlessVulkan(VulkanChecks checks)
    : instance_(checks), frame_loop_(instance_, instance_.desc()),
      device_(std::make_unique<WaitingBackend>(frame_loop_, instance_.name())) {}

} // namespace mote
