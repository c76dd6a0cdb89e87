#pragma once

#include "vulkan/memory.hpp"

#include <optional>

namespace mote::vulkan {

struct Buffer {
    Buffer(const Device& device, Allocator& allocator, VkDeviceSize bytes, VkBufferUsageFlags usage,
           MemoryUse use);

    VkDeviceSize size;
    std::unique_ptr<Allocation> memory;
    Owned<VkBuffer> buffer;
    bool is_named = false;
    std::uint64_t read_in_batch = 0; ///< For a readback buffer.
};

/// One of Mote's images, or one that the game has imported.
struct Texture {
    Texture(const Device& device, Allocator& allocator, const mote_texture_desc& desc);
    explicit Texture(const mote_vulkan_image& game_image);

    /// Returns the regions of `write_texture`'s bytes, which begin at `offset` in a buffer.
    [[nodiscard]] std::vector<VkBufferImageCopy> regions_of(std::uint32_t layer,
                                                            VkDeviceSize offset) const;

    VkImage image = VK_NULL_HANDLE;
    VkImageView view = VK_NULL_HANDLE;
    VkFormat format;
    VkExtent2D size;
    VkImageSubresourceRange range;
    bool repeat_u = false;
    bool repeat_v = false;
    /// After the commands so far.
    VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;
    std::optional<mote_vulkan_image> imported;
    std::optional<std::uint64_t> used_in_frame; ///< For an imported image.
    bool is_named = false;

private:
    std::unique_ptr<Allocation> memory_;
    Owned<VkImage> own_image_;
    Owned<VkImageView> own_view_;
};

/// The few samplers that textures need, each created on first use.
class Samplers {
public:
    explicit Samplers(const Device& device) : device_(device) {}

    [[nodiscard]] VkSampler sampler_for(const Texture& texture);

private:
    const Device& device_;
    std::map<std::tuple<bool, bool, bool>, Owned<VkSampler>> samplers_;
};

} // namespace mote::vulkan
