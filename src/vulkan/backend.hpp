#pragma once

#include "vulkan/command_list.hpp"
#include "vulkan/frames.hpp"
#include "vulkan/pipeline.hpp"

#include <unordered_map>

namespace mote::vulkan {

/// The callbacks of include/mote/backend.h. Failures throw, and api.cpp catches them.
class Backend {
public:
    explicit Backend(const mote_vulkan_desc& desc);

    [[nodiscard]] mote_limits limits() const;

    std::uint32_t create_buffer(const mote_buffer_desc* desc);
    std::uint32_t create_texture(const mote_texture_desc* desc);
    std::uint32_t create_pipeline(const mote_pipeline_desc* desc);
    void destroy_buffer(std::uint32_t buffer) { retire(buffers_, buffer); }
    void destroy_texture(std::uint32_t texture) { retire(textures_, texture); }
    void destroy_pipeline(std::uint32_t pipeline) { retire(pipelines_, pipeline); }
    bool describe_texture(std::uint32_t texture, mote_texture_info* info);

    void write_buffer(std::uint32_t buffer, std::uint64_t offset, mote_bytes bytes);
    void write_texture(std::uint32_t texture, std::uint32_t layer, mote_bytes bytes);
    void copy_buffer(const mote_buffer_copy* copy);
    void copy_texture(std::uint32_t source, std::uint32_t destination, mote_rect region);

    void dispatch(const mote_dispatch_call* call);
    void begin_render_pass(const mote_render_pass* pass);
    void draw(const mote_draw_call* call);
    void end_render_pass() { commands_.end_render_pass(); }
    void barrier() { commands_.memory_barrier(); }

    void begin_read(std::uint32_t buffer);
    bool end_read(std::uint32_t buffer, void* bytes, std::size_t size);

    // The rest are not in the table.

    std::uint32_t import_image(const mote_vulkan_image& image);
    void release_image(std::uint32_t texture, bool is_lost);
    [[nodiscard]] bool has_contexts() const;
    void begin_frame();
    void record(VkCommandBuffer command_buffer);
    /// Copies a texture's first layer, as `write_texture` takes it. Only the commands read pixels.
    void copy_texture_to_buffer(std::uint32_t texture, std::uint32_t buffer);

private:
    template <class Object>
    using Objects = std::unordered_map<std::uint32_t, std::shared_ptr<Object>>;

    template <class Object>
    std::uint32_t keep(Objects<Object>& objects, std::shared_ptr<Object> object) {
        do {
            ++last_id_;
        } while (last_id_ == 0 || objects.contains(last_id_));
        return objects.emplace(last_id_, std::move(object)).first->first;
    }
    template <class Object>
    void retire(Objects<Object>& objects, std::uint32_t id) {
        frames_.retire(objects.extract(id).mapped());
    }

    [[nodiscard]] VkBuffer buffer_of(std::uint32_t buffer) const {
        return buffers_.at(buffer)->buffer.get();
    }
    Texture& use_texture(std::uint32_t texture, VkImageLayout layout);
    [[nodiscard]] VkDescriptorSet write_descriptors(const Pipeline& pipeline,
                                                    const mote_pass& pass);
    /// Adds the commands that bind a pass, and then `command`.
    void add_pass(const mote_pass& pass, CommandList::Command command);
    void stop_uniform_inlining(const Pipeline& pipeline);

    Device device_;
    Allocator allocator_;
    Samplers samplers_;
    RenderPasses render_passes_;
    Objects<Buffer> buffers_;
    Objects<Texture> textures_;
    Objects<Pipeline> pipelines_;
    std::uint32_t last_id_ = 0;
    Frames frames_;
    CommandList commands_;
    std::uint64_t records_in_frame_ = 0;
    std::uint64_t frames_without_record_ = 0;
};

} // namespace mote::vulkan
