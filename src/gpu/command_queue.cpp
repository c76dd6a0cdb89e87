#include "gpu/command_queue.hpp"

#include <algorithm>
#include <functional>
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

/// Without implicit synchronization, only draws to one texture can share a level. Accumulations
/// cannot, because validation layers take them for conflicting writes.
std::uint64_t earliest_explicit_level(const ResourceUse& use) {
    const ResourceState& past = *use.resource;
    if (use.access == Access::Read) {
        return std::max(past.shader_write, past.other_write) + 1;
    }
    const bool follows_draw =
        use.usage == BufferUsage::Attachment && past.last_draw == past.ordered_use;
    return std::max(past.ordered_use, past.shader_write) + (follows_draw ? 0 : 1);
}

bool is_in_render_pass(const Command& command) {
    return std::ranges::count(command.uses, BufferUsage::Attachment, &ResourceUse::usage) > 0;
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
        state.last_draw = use.usage == BufferUsage::Attachment ? level : state.last_draw;
    }
}

} // namespace

void CommandQueue::add(Command command) {
    std::uint64_t level = first_level_;
    for (const ResourceUse& use : command.uses) {
        level = std::max(level, is_implicit_ ? earliest_level(use) : earliest_explicit_level(use));
    }
    for (const ResourceUse& use : command.uses) {
        note(use, level);
    }
    const auto index = static_cast<std::size_t>(level - first_level_);
    levels_.resize(std::max(levels_.size(), index + 1));
    levels_[index].push_back(std::move(command));
    ++size_;
}

std::size_t CommandQueue::flush(Backend& backend) {
    first_level_ += levels_.size();
    size_ = 0;
    std::size_t barrier_count = 0;
    for (std::vector<Command>& level : std::exchange(levels_, {})) {
        if (!is_implicit_) {
            // Any other command would end the render pass.
            std::stable_partition(level.begin(), level.end(), std::not_fn(is_in_render_pass));
        }
        for (const Command& command : level) {
            for (const ResourceUse& use : command.uses) {
                barriers_.declare(use.resource->history, use.usage, use.access);
            }
        }
        if (const BufferUsages bits = barriers_.take(); bits != 0 || !is_implicit_) {
            backend.barrier(bits);
            ++barrier_count;
        }
        for (const Command& command : level) {
            backend.execute(command.operation);
        }
    }
    backend.end_operations();
    return barrier_count;
}

} // namespace mote::gpu
