#include "vulkan/frames.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace mote::vulkan {
namespace {

constexpr VkDeviceSize staging_bytes = 256U << 10U;
/// A pool has this many of each type, so it cannot run out before that many in all.
constexpr std::uint32_t pool_descriptors = 2048;
/// A long seek must not leave all of its memory behind.
constexpr std::size_t max_free = 32;

} // namespace

VkDescriptorBufferInfo Frames::stage(const mote_bytes& bytes) {
    constexpr VkDeviceSize largest_texel = 16;
    VkDeviceSize offset =
        aligned(open_.staged_bytes,
                std::max(device_.limits.minUniformBufferOffsetAlignment, largest_texel));
    if (open_.staging.empty() || offset + bytes.size > open_.staging.back().size) {
        if (bytes.size <= staging_bytes && !free_staging_.empty()) {
            open_.staging.splice(open_.staging.end(), free_staging_, free_staging_.begin());
        } else {
            open_.staging.emplace_back(
                device_, allocator_, std::max<VkDeviceSize>(bytes.size, staging_bytes),
                VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT,
                MemoryUse::Upload);
        }
        offset = 0;
    }
    const Buffer& buffer = open_.staging.back();
    std::memcpy(buffer.memory->mapped() + offset, bytes.data, bytes.size);
    open_.staged_bytes = offset + bytes.size;
    return {buffer.buffer.get(), offset, bytes.size};
}

VkDescriptorSet Frames::allocate_set(VkDescriptorSetLayout layout, std::size_t descriptors) {
    descriptors = std::max<std::size_t>(descriptors, 1);
    if (descriptors > open_.descriptors_left) {
        if (free_pools_.empty()) {
            constexpr std::array<VkDescriptorPoolSize, 3> sizes{
                {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, pool_descriptors},
                 {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, pool_descriptors},
                 {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, pool_descriptors}}};
            free_pools_.push_back(
                device_.create(device_.CreateDescriptorPool, device_.DestroyDescriptorPool,
                               {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                .maxSets = pool_descriptors,
                                .poolSizeCount = sizes.size(),
                                .pPoolSizes = sizes.data()}));
        }
        open_.pools.splice(open_.pools.end(), free_pools_, free_pools_.begin());
        open_.descriptors_left = pool_descriptors;
    }
    open_.descriptors_left -= descriptors;
    const VkDescriptorSetAllocateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                           .descriptorPool = open_.pools.back().get(),
                                           .descriptorSetCount = 1,
                                           .pSetLayouts = &layout};
    VkDescriptorSet set = VK_NULL_HANDLE;
    check(device_.AllocateDescriptorSets(device_.handle, &info, &set));
    return set;
}

void Frames::close_batch() {
    open_.frame = frame_;
    in_flight_.push_back(std::exchange(open_, {.number = open_.number + 1}));
}

void Frames::recycle(Batch& batch) {
    batch.staging.remove_if([](const Buffer& buffer) { return buffer.size != staging_bytes; });
    while (!batch.staging.empty() && free_staging_.size() < max_free) {
        free_staging_.splice(free_staging_.end(), batch.staging, batch.staging.begin());
    }
    while (!batch.pools.empty() && free_pools_.size() < max_free) {
        device_.ResetDescriptorPool(device_.handle, batch.pools.front().get(), 0);
        free_pools_.splice(free_pools_.end(), batch.pools, batch.pools.begin());
    }
}

void Frames::begin_frame() {
    if (in_flight_.empty() || in_flight_.back().frame != frame_) {
        return; // The game has abandoned a frame, and has not waited for another.
    }
    ++frame_;
    for (; !in_flight_.empty() && in_flight_.front().frame + frames_in_flight_ <= frame_;
         in_flight_.pop_front()) {
        recycle(in_flight_.front());
    }
}

} // namespace mote::vulkan
