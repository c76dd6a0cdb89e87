#include "vulkan/memory.hpp"

namespace mote::vulkan {
namespace {

constexpr VkDeviceSize block_bytes = 8U << 20U;

bool is_mapped(MemoryUse use) {
    return use == MemoryUse::Upload || use == MemoryUse::Readback;
}

std::uint32_t memory_type_for(const Device& device, std::uint32_t allowed, MemoryUse use) {
    const VkMemoryPropertyFlags required =
        is_mapped(use) ? VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
                       : 0;
    const VkMemoryPropertyFlags preferred = use == MemoryUse::Readback
                                                ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT
                                            : is_mapped(use) ? 0
                                                             : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    for (const VkMemoryPropertyFlags wanted : {required | preferred, required}) {
        for (std::uint32_t type = 0; type < device.memory.memoryTypeCount; ++type) {
            if ((allowed >> type & 1U) != 0 &&
                (device.memory.memoryTypes[type].propertyFlags & wanted) == wanted) {
                return type;
            }
        }
    }
    throw Error{VK_ERROR_FEATURE_NOT_PRESENT, "the device has no suitable type of memory"};
}

/// Takes the first free range that fits, and returns null if none does.
std::unique_ptr<Allocation> allocate_from(const std::shared_ptr<MemoryBlock>& block,
                                          const VkMemoryRequirements& requirements) {
    auto& ranges = block->free_ranges;
    for (const auto& range : ranges) {
        const auto [start, end] = range;
        const VkDeviceSize offset = aligned(start, requirements.alignment);
        if (offset + requirements.size <= end) {
            ranges.erase(start);
            if (start < offset) {
                ranges[start] = offset;
            }
            if (offset + requirements.size < end) {
                ranges[offset + requirements.size] = end;
            }
            return std::make_unique<Allocation>(block, offset, requirements.size);
        }
    }
    return nullptr;
}

} // namespace

Allocation::~Allocation() {
    auto& ranges = block_->free_ranges;
    const auto freed = ranges.emplace(offset_, offset_ + size_).first;
    if (const auto next = std::next(freed); next != ranges.end() && next->first == freed->second) {
        freed->second = next->second;
        ranges.erase(next);
    }
    if (freed != ranges.begin() && std::prev(freed)->second == freed->first) {
        std::prev(freed)->second = freed->second;
        ranges.erase(freed);
    }
}

std::unique_ptr<Allocation> Allocator::allocate(const VkMemoryRequirements& requirements,
                                                MemoryUse use) {
    const std::uint32_t type = memory_type_for(device_, requirements.memoryTypeBits, use);
    auto& blocks = blocks_[{use, type}];
    std::erase_if(blocks, [](const auto& block) { return block.expired(); });
    for (const auto& block : blocks) {
        if (auto allocation = allocate_from(block.lock(), requirements)) {
            return allocation;
        }
    }

    const VkDeviceSize size = requirements.size > block_bytes / 2 ? requirements.size : block_bytes;
    const auto block = std::make_shared<MemoryBlock>(
        MemoryBlock{.memory = device_.create(device_.AllocateMemory, device_.FreeMemory,
                                             {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                              .allocationSize = size,
                                              .memoryTypeIndex = type}),
                    .free_ranges = {{0, size}}});
    if (is_mapped(use)) {
        void* mapped = nullptr;
        check(device_.MapMemory(device_.handle, block->memory.get(), 0, VK_WHOLE_SIZE, 0, &mapped));
        block->mapped = static_cast<std::byte*>(mapped);
    }
    blocks.push_back(block);
    return allocate_from(block, requirements);
}

} // namespace mote::vulkan
