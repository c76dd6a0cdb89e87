#pragma once

#include "gpu/backend.hpp"

namespace mote::gpu {

/// What commands have done to one buffer or texture.
struct ResourceState {
    Barriers::History history;
    // The last dependency levels at which it was used.
    std::uint64_t ordered_use = 0; ///< By anything but an accumulation.
    std::uint64_t shader_write = 0;
    std::uint64_t other_write = 0;
    std::uint64_t last_draw = 0;
};

struct ResourceUse {
    ResourceState* resource;
    BufferUsage usage;
    Access access;
};

/// An operation, and the resources that it uses.
struct Command {
    std::vector<ResourceUse> uses;
    Operation operation;
};

/// Sorts commands into dependency levels. No command needs a barrier after another of its level, so
/// the same phase of every emitter and effect runs together, behind one barrier.
class CommandQueue {
public:
    explicit CommandQueue(const Features& features)
        : is_implicit_(features.implicit_synchronization) {}

    void add(Command command);
    [[nodiscard]] std::size_t size() const { return size_; }
    /// Runs every command, and returns how many barriers that took.
    std::size_t flush(Backend& backend);

private:
    bool is_implicit_;
    std::vector<std::vector<Command>> levels_;
    std::uint64_t first_level_ = 1;
    std::size_t size_ = 0;
    Barriers barriers_;
};

} // namespace mote::gpu
