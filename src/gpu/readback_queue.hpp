#pragma once

#include "gpu/buffer.hpp"

#include <algorithm>
#include <functional>
#include <list>

namespace mote::gpu {

/// Reads buffers back without waiting for the GPU. It copies them to persistently mapped memory,
/// because a direct read stalls on some drivers even after a fence.
class ReadbackQueue {
public:
    explicit ReadbackQueue(Device& device) : device_(device) {}

    /// Copies `count` values as they are now. `poll` passes them to `receive`, in the order of the
    /// requests, once the next `submit` has completed.
    template <class T>
    void request(const Buffer& source, std::size_t first, std::size_t count,
                 std::function<void(std::vector<T>)> receive) {
        const std::span<const std::byte> bytes = copy(source, first * sizeof(T), count * sizeof(T));
        then([bytes, receive = std::move(receive)] {
            std::vector<T> values(bytes.size() / sizeof(T));
            std::ranges::copy(bytes, std::as_writable_bytes(std::span{values}).begin());
            receive(std::move(values));
        });
    }
    /// Adds a call that comes after those of the earlier requests.
    void then(std::function<void()> callback) { open_.callbacks.push_back(std::move(callback)); }

    void submit();
    void poll();
    [[nodiscard]] bool idle() const { return in_flight_.empty(); }

private:
    struct Chunk {
        Resource<BufferHandle> buffer;
        std::span<const std::byte> memory;
        std::size_t used = 0;
    };
    struct Submission {
        std::list<Chunk> chunks;
        std::vector<std::function<void()>> callbacks;
        Resource<FenceHandle> fence;
    };

    /// Returns the memory that the bytes will arrive in.
    std::span<const std::byte> copy(const Buffer& source, std::size_t offset, std::size_t bytes);
    Chunk& chunk_with_room(std::size_t bytes);

    Device& device_;
    Submission open_;
    std::list<Submission> in_flight_;
    std::list<Chunk> free_;
};

} // namespace mote::gpu
