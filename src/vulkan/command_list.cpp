#include "vulkan/command_list.hpp"

#include <algorithm>
#include <utility>

namespace mote::vulkan {
namespace {

constexpr VkPipelineStageFlags shader_stages = VK_PIPELINE_STAGE_VERTEX_SHADER_BIT |
                                               VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT |
                                               VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;

} // namespace

CommandList::Scope CommandList::scope_of(VkImageLayout layout) {
    switch (layout) {
    case VK_IMAGE_LAYOUT_UNDEFINED: return {VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, 0};
    case VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL:
        return {shader_stages, VK_ACCESS_SHADER_READ_BIT};
    case VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL:
        return {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT};
    case VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL:
        return {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT};
    case VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL:
        return {VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT};
    case VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL:
        return {VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT |
                    VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT,
                VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT |
                    VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT};
    default:
        return {VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    }
}

void CommandList::begin_render_pass(Command command) {
    render_pass_start_ = commands_.size();
    add(std::move(command));
}

void CommandList::end_render_pass() {
    render_pass_start_.reset();
    add(device_.CmdEndRenderPass);
}

void CommandList::add_barrier(const Scope& before, const Scope& after) {
    add([this, before, after](VkCommandBuffer to) {
        const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, before.access,
                                      after.access};
        device_.CmdPipelineBarrier(to, before.stages, after.stages, 0, 1, &barrier, 0, nullptr, 0,
                                   nullptr);
    });
}

void CommandList::memory_barrier() {
    // Attachments are left to the layout transitions and the render passes.
    constexpr VkPipelineStageFlags stages =
        shader_stages | VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
    constexpr VkAccessFlags writes = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
    constexpr VkAccessFlags reads = VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_UNIFORM_READ_BIT |
                                    VK_ACCESS_INDIRECT_COMMAND_READ_BIT |
                                    VK_ACCESS_TRANSFER_READ_BIT;
    add_barrier({stages, writes}, {stages, reads | writes});
}

void CommandList::host_barrier() {
    add_barrier({VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT},
                {VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT});
}

void CommandList::add_transition(Texture& texture, const Scope& before, const Scope& after,
                                 VkImageLayout layout) {
    const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .srcAccessMask = before.access,
                                       .dstAccessMask = after.access,
                                       .oldLayout = std::exchange(texture.layout, layout),
                                       .newLayout = layout,
                                       .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .image = texture.image,
                                       .subresourceRange = texture.range};
    const std::size_t index = render_pass_start_ ? (*render_pass_start_)++ : commands_.size();
    commands_.emplace(commands_.begin() + static_cast<std::ptrdiff_t>(index),
                      [this, before, after, barrier](VkCommandBuffer to) {
                          device_.CmdPipelineBarrier(to, before.stages, after.stages, 0, 0, nullptr,
                                                     0, nullptr, 1, &barrier);
                      });
}

bool CommandList::uses_import(const std::shared_ptr<Texture>& texture) const {
    return std::ranges::count(used_imports_, texture) != 0;
}

void CommandList::use(const std::shared_ptr<Texture>& texture, VkImageLayout layout,
                      std::uint64_t frame) {
    if (texture->imported && !uses_import(texture)) {
        used_imports_.push_back(texture);
        if (std::exchange(texture->used_in_frame, frame) != frame) {
            texture->layout = texture->imported->layout;
        }
        // The game may have done anything to it.
        add_transition(*texture, scope_of(VK_IMAGE_LAYOUT_GENERAL), scope_of(layout), layout);
    } else if (texture->layout != layout) {
        add_transition(*texture, scope_of(texture->layout), scope_of(layout), layout);
    }
}

void CommandList::record(VkCommandBuffer command_buffer) {
    for (const std::shared_ptr<Texture>& texture : std::exchange(used_imports_, {})) {
        add_transition(*texture, scope_of(texture->layout), scope_of(VK_IMAGE_LAYOUT_GENERAL),
                       texture->imported->final_layout);
    }
    for (const Command& command : commands_) {
        command(command_buffer);
    }
    commands_.clear();
}

} // namespace mote::vulkan
