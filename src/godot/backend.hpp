#pragma once

#include "godot/uniform_sets.hpp"

namespace mote::godot {

/// libmote's table of callbacks, on a RenderingDevice. Godot's render graph adds the barriers.
class Backend {
public:
    explicit Backend(Variant device) : resources_(std::move(device)) {}

    [[nodiscard]] mote_backend table();
    [[nodiscard]] std::uint32_t import_texture(Rid rid) { return resources_.import_texture(rid); }
    void next_frame() { uniform_sets_.next_frame(); }

private:
    struct Draw {
        mote_draw_call call; ///< Its pass's pointers are no longer valid.
        Rid uniform_set;
    };

    /// Adapts a member function to a callback. An exception becomes `last_error`.
    template <auto Method, class = decltype(Method)>
    struct Callback;

    std::uint32_t create_buffer(const mote_buffer_desc* desc) {
        return resources_.create_buffer(*desc);
    }
    std::uint32_t create_texture(const mote_texture_desc* desc) {
        return resources_.create_texture(*desc);
    }
    std::uint32_t create_pipeline(const mote_pipeline_desc* desc) {
        return resources_.create_pipeline(*desc);
    }
    void destroy(std::uint32_t number) { resources_.destroy(number); }
    bool describe_texture(std::uint32_t texture, mote_texture_info* info);
    void write_buffer(std::uint32_t buffer, std::uint64_t offset, mote_bytes bytes);
    void write_texture(std::uint32_t texture, std::uint32_t layer, mote_bytes bytes);
    void copy_buffer(const mote_buffer_copy* copy);
    void copy_texture(std::uint32_t source, std::uint32_t destination, mote_rect region);
    void dispatch(const mote_dispatch_call* call);
    void begin_render_pass(const mote_render_pass* pass) { render_pass_ = *pass; }
    void draw(const mote_draw_call* call);
    void end_render_pass();
    void begin_read(std::uint32_t buffer);
    bool end_read(std::uint32_t buffer, void* bytes, std::size_t size);
    bool is_lost() { return is_lost_; }
    const char* last_error() { return last_error_.c_str(); }

    void submit_draws();
    void record(const Variant& list, const Draw& draw) const;

    Resources resources_;
    UniformSets uniform_sets_{resources_};
    mote_render_pass render_pass_{};
    /// They wait for the end of the pass, because no buffer can be updated during a draw list.
    std::vector<Draw> draws_;
    std::string last_error_;
    bool is_lost_ = false;
};

} // namespace mote::godot
