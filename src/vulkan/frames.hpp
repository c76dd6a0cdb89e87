#pragma once

#include "vulkan/resources.hpp"

#include <deque>
#include <list>

namespace mote::vulkan {

/// Holds what commands need only until they have run, and reuses it once their frame has finished.
/// The commands between two recordings are a batch.
class Frames {
public:
    Frames(const Device& device, Allocator& allocator, std::uint32_t frames_in_flight)
        : device_(device), allocator_(allocator), frames_in_flight_(frames_in_flight) {}

    /// Copies bytes to where the GPU can read them, as a uniform buffer or to copy from.
    [[nodiscard]] VkDescriptorBufferInfo stage(const mote_bytes& bytes);
    [[nodiscard]] VkDescriptorSet allocate_set(VkDescriptorSetLayout layout,
                                               std::size_t descriptors);
    /// Keeps an object until the commands so far have run.
    void retire(std::shared_ptr<void> object) { open_.retired.push_back(std::move(object)); }

    [[nodiscard]] std::uint64_t open_batch() const { return open_.number; }
    [[nodiscard]] bool has_finished(std::uint64_t batch) const {
        return batch < (in_flight_.empty() ? open_ : in_flight_.front()).number;
    }
    /// Call this once the open batch has been recorded.
    void close_batch();
    void begin_frame();
    [[nodiscard]] std::uint64_t frame() const { return frame_; }

private:
    struct Batch {
        std::uint64_t number = 1;
        std::uint64_t frame = 0;
        // The last of each is being filled.
        std::list<Buffer> staging;
        std::list<Owned<VkDescriptorPool>> pools;
        VkDeviceSize staged_bytes = 0;
        std::size_t descriptors_left = 0;
        std::vector<std::shared_ptr<void>> retired;
    };

    void recycle(Batch& batch);

    const Device& device_;
    Allocator& allocator_;
    std::uint32_t frames_in_flight_;
    std::uint64_t frame_ = 0;
    Batch open_;
    std::deque<Batch> in_flight_;
    std::list<Buffer> free_staging_;
    std::list<Owned<VkDescriptorPool>> free_pools_;
};

} // namespace mote::vulkan
