#include "gpu/command_queue.hpp"

#include <algorithm>
#include <utility>

namespace mote::gpu {
namespace {

/// Commands of one level run in the order that they were added, which is all that a dependency
/// needs unless a shader writes.
std::uint64_t earliest_level(const ResourceUse& use) {
    const ResourceState& past = *use.resource;
    if (use.access == Access::Accumulate) {
        return past.ordered_use + 1;
    }
    return std::max(past.shader_write + 1, is_shader_write(use.usage, use.access)
                                               ? past.ordered_use + 1
                                           : use.access == Access::Write ? past.ordered_use
                                                                         : past.other_write);
}

void note(const ResourceUse& use, std::uint64_t level) {
    ResourceState& state = *use.resource;
    if (use.access != Access::Accumulate) {
        state.ordered_use = std::max(state.ordered_use, level);
    }
    if (is_shader_write(use.usage, use.access)) {
        state.shader_write = std::max(state.shader_write, level);
    } else if (use.access == Access::Write) {
        state.other_write = level;
    }
}

} // namespace

void CommandQueue::add(Command command) {
    std::uint64_t level = first_level_;
    for (const ResourceUse& use : command.uses) {
        level = std::max(level, earliest_level(use));
    }
    for (const ResourceUse& use : command.uses) {
        note(use, level);
    }
    levels_.resize(std::max(levels_.size(), level - first_level_ + 1));
    levels_[level - first_level_].push_back(std::move(command));
    ++size_;
}

std::size_t CommandQueue::flush(Backend& backend) {
    first_level_ += levels_.size();
    size_ = 0;
    std::size_t barrier_count = 0;
    for (const std::vector<Command>& level : std::exchange(levels_, {})) {
        for (const Command& command : level) {
            for (const ResourceUse& use : command.uses) {
                barriers_.declare(use.resource->history, use.usage, use.access);
            }
        }
        if (const BufferUsages bits = barriers_.take(); bits != 0) {
            backend.barrier(bits);
            ++barrier_count;
        }
        for (const Command& command : level) {
            backend.execute(command.operation);
        }
    }
    return barrier_count;
}

} // namespace mote::gpu
