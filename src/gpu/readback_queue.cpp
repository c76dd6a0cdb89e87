#include "gpu/readback_queue.hpp"

#include <utility>

namespace mote::gpu {

ReadbackQueue::Chunk& ReadbackQueue::chunk_with_room(std::size_t bytes) {
    const auto has_room = [&](const Chunk& chunk) {
        return chunk.memory.size() - chunk.used >= bytes;
    };
    if (const auto found = std::ranges::find_if(open_.chunks, has_room);
        found != open_.chunks.end()) {
        return *found;
    }
    if (const auto found = std::ranges::find_if(free_, has_room); found != free_.end()) {
        open_.chunks.splice(open_.chunks.end(), free_, found);
        return *found;
    }

    constexpr std::size_t min_bytes = 64U << 10U;
    const auto [handle, memory] =
        device_.backend().create_readback_buffer(std::max(std::bit_ceil(bytes), min_bytes));
    return open_.chunks.emplace_back(Chunk{{device_, handle, memory.size()}, memory});
}

std::span<const std::byte> ReadbackQueue::copy(const Buffer& source, std::size_t offset,
                                               std::size_t bytes) {
    Chunk& chunk = chunk_with_room(bytes);
    const std::size_t start = std::exchange(chunk.used, chunk.used + bytes);
    // Copies to a chunk never overlap, so they need no order among themselves.
    device_.submit({{source.use(BufferUsage::Update, Access::Read)},
                    CopyBuffer{source.handle(), offset, chunk.buffer.handle(), start, bytes}});
    return chunk.memory.subspan(start, bytes);
}

void ReadbackQueue::submit() {
    if (!open_.callbacks.empty()) {
        open_.fence = {device_, device_.backend().insert_fence()};
        in_flight_.push_back(std::exchange(open_, {}));
    }
}

void ReadbackQueue::poll() {
    while (!idle() && device_.backend().has_passed(in_flight_.front().fence.handle())) {
        Submission done = std::move(in_flight_.front());
        in_flight_.pop_front();
        for (const auto& callback : done.callbacks) {
            callback();
        }
        for (Chunk& chunk : done.chunks) {
            chunk.used = 0;
        }
        free_.splice(free_.end(), done.chunks);
    }
}

} // namespace mote::gpu
