#pragma once

#include "vulkan/resources.hpp"

#include <functional>

namespace mote::vulkan {

/// Commands that wait for the game's command buffer, with the layout transitions that they need.
class CommandList {
public:
    using Command = std::function<void(VkCommandBuffer)>;

    explicit CommandList(const Device& device) : device_(device) {}

    void add(Command command) { commands_.push_back(std::move(command)); }
    void begin_render_pass(Command command);
    void end_render_pass();
    void memory_barrier();
    /// Makes copies into readback buffers visible to the CPU.
    void host_barrier();
    /// Call this before adding a command that uses the texture.
    void use(const std::shared_ptr<Texture>& texture, VkImageLayout layout, std::uint64_t frame);
    [[nodiscard]] bool uses_import(const std::shared_ptr<Texture>& texture) const;
    [[nodiscard]] bool empty() const { return commands_.empty(); }

    /// Records the commands and forgets them. The game's images get their final layouts.
    void record(VkCommandBuffer command_buffer);

private:
    struct Scope {
        VkPipelineStageFlags stages;
        VkAccessFlags access;
    };

    [[nodiscard]] static Scope scope_of(VkImageLayout layout);
    void add_barrier(const Scope& before, const Scope& after);
    void add_transition(Texture& texture, const Scope& before, const Scope& after,
                        VkImageLayout layout);

    const Device& device_;
    std::vector<Command> commands_;
    /// The index of the command that began the open render pass. Transitions go before it.
    std::optional<std::size_t> render_pass_start_;
    std::vector<std::shared_ptr<Texture>> used_imports_;
};

} // namespace mote::vulkan
