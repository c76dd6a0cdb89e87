#pragma once

#include "vulkan/device.hpp"

#include <map>
#include <vector>

namespace mote::vulkan {

/// What memory is for. Images have blocks of their own, so that bufferImageGranularity cannot
/// matter.
enum class MemoryUse { Buffer, Image, Upload, Readback };

/// One VkDeviceMemory. It is freed with its last allocation.
struct MemoryBlock {
    Owned<VkDeviceMemory> memory;
    std::byte* mapped = nullptr;
    std::map<VkDeviceSize, VkDeviceSize> free_ranges; ///< From each start to its end.
};

/// A range of a block.
class Allocation {
public:
    Allocation(std::shared_ptr<MemoryBlock> block, VkDeviceSize offset, VkDeviceSize size)
        : block_(std::move(block)), offset_(offset), size_(size) {}
    Allocation(const Allocation&) = delete;
    Allocation& operator=(const Allocation&) = delete;
    ~Allocation();

    [[nodiscard]] VkDeviceMemory memory() const { return block_->memory.get(); }
    [[nodiscard]] VkDeviceSize offset() const { return offset_; }
    /// Only for uploads and readbacks, whose memory is coherent.
    [[nodiscard]] std::byte* mapped() const { return block_->mapped + offset_; }

private:
    std::shared_ptr<MemoryBlock> block_;
    VkDeviceSize offset_;
    VkDeviceSize size_;
};

/// Divides blocks of memory among resources, because a driver may allow only 4,096 allocations.
class Allocator {
public:
    explicit Allocator(const Device& device) : device_(device) {}

    [[nodiscard]] std::unique_ptr<Allocation> allocate(const VkMemoryRequirements& requirements,
                                                       MemoryUse use);

private:
    const Device& device_;
    /// By use and memory type.
    std::map<std::pair<MemoryUse, std::uint32_t>, std::vector<std::weak_ptr<MemoryBlock>>> blocks_;
};

[[nodiscard]] constexpr VkDeviceSize aligned(VkDeviceSize offset, VkDeviceSize alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

} // namespace mote::vulkan
