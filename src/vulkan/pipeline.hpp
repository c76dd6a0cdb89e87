#pragma once

#include "vulkan/device.hpp"

#include <map>
#include <vector>

namespace mote::vulkan {

/// Render passes, each created on first use. They leave layouts to the barriers around them.
class RenderPasses {
public:
    struct Key {
        VkFormat color;
        VkFormat depth;
        bool clears_color = false;
        bool clears_depth = false;

        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the generated code.
        auto operator<=>(const Key&) const = default;
    };

    explicit RenderPasses(const Device& device) : device_(device) {}

    [[nodiscard]] VkRenderPass get(const Key& key);

private:
    const Device& device_;
    std::map<Key, Owned<VkRenderPass>> passes_;
};

struct Pipeline {
    struct Binding {
        std::string name;
        mote_binding_type type;
    };

    Pipeline(const Device& device, RenderPasses& render_passes, const mote_pipeline_desc& desc);

    std::string label;
    VkPipelineBindPoint bind_point;
    std::vector<Binding> bindings;
    Owned<VkDescriptorSetLayout> set_layout;
    Owned<VkPipelineLayout> layout;
    Owned<VkPipeline> pipeline;
    bool has_run = false;
};

[[nodiscard]] VkDescriptorType descriptor_type_of(mote_binding_type type);

} // namespace mote::vulkan
