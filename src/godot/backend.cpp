#include "godot/backend.hpp"

#include <cstring>
#include <utility>

namespace mote::godot {
namespace {

Rect2 to_rect2(const mote_rect& rect) {
    return {{static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
             static_cast<float>(rect.height)}};
}

} // namespace

template <auto Method, class Result, class... Arguments>
struct Backend::Callback<Method, Result (Backend::*)(Arguments...)> {
    static Result call(Arguments... arguments, void* user) noexcept {
        auto& backend = *static_cast<Backend*>(user);
        try {
            return (backend.*Method)(arguments...);
        } catch (const std::exception& error) {
            backend.last_error_ = error.what();
            backend.is_lost_ |= std::is_void_v<Result>; // A command has been dropped.
            return Result();
        }
    }
};

mote_backend Backend::table() {
    return {.user = this,
            .limits = resources_.limits(),
            .create_buffer = Callback<&Backend::create_buffer>::call,
            .create_texture = Callback<&Backend::create_texture>::call,
            .create_pipeline = Callback<&Backend::create_pipeline>::call,
            .destroy_buffer = Callback<&Backend::destroy>::call,
            .destroy_texture = Callback<&Backend::destroy>::call,
            .destroy_pipeline = Callback<&Backend::destroy>::call,
            .describe_texture = Callback<&Backend::describe_texture>::call,
            .write_buffer = Callback<&Backend::write_buffer>::call,
            .write_texture = Callback<&Backend::write_texture>::call,
            .copy_buffer = Callback<&Backend::copy_buffer>::call,
            .copy_texture = Callback<&Backend::copy_texture>::call,
            .dispatch = Callback<&Backend::dispatch>::call,
            .begin_render_pass = Callback<&Backend::begin_render_pass>::call,
            .draw = Callback<&Backend::draw>::call,
            .end_render_pass = Callback<&Backend::end_render_pass>::call,
            .begin_read = Callback<&Backend::begin_read>::call,
            .end_read = Callback<&Backend::end_read>::call,
            .is_lost = Callback<&Backend::is_lost>::call,
            .last_error = Callback<&Backend::last_error>::call};
}

bool Backend::describe_texture(std::uint32_t texture, mote_texture_info* info) {
    const auto found = resources_.textures.find(texture);
    *info = found != resources_.textures.end() ? found->second.info : mote_texture_info{};
    return found != resources_.textures.end();
}

void Backend::write_buffer(std::uint32_t buffer, std::uint64_t offset, mote_bytes bytes) {
    resources_.device.call("buffer_update", resources_.buffers.at(buffer).rid, offset, bytes.size,
                           Variant::packed_bytes(bytes.data, bytes.size));
}

void Backend::write_texture(std::uint32_t texture, std::uint32_t layer, mote_bytes bytes) {
    resources_.device.call("texture_update", resources_.textures.at(texture).rid, layer,
                           Variant::packed_bytes(bytes.data, bytes.size));
}

void Backend::copy_buffer(const mote_buffer_copy* copy) {
    resources_.device.call("buffer_copy", resources_.buffers.at(copy->source).rid,
                           resources_.buffers.at(copy->destination).rid, copy->source_offset,
                           copy->destination_offset, copy->size);
}

void Backend::copy_texture(std::uint32_t source, std::uint32_t destination, mote_rect region) {
    const Rect2 rect = to_rect2(region);
    const Vector3 corner{{rect[0], rect[1], 0}};
    resources_.device.call("texture_copy", resources_.textures.at(source).rid,
                           resources_.textures.at(destination).rid, corner, corner,
                           Vector3{{rect[2], rect[3], 1}}, 0, 0, 0, 0);
}

void Backend::dispatch(const mote_dispatch_call* call) {
    const auto [x, y, z] = call->groups;
    if (call->indirect_buffer == 0 && (x == 0 || y == 0 || z == 0)) {
        return; // Godot counts that as a mistake.
    }
    const Variant& device = resources_.device;
    const Rid uniform_set = uniform_sets_.prepare(call->pass);
    const Variant list = device.call("compute_list_begin");
    device.call("compute_list_bind_compute_pipeline", list,
                resources_.pipelines.at(call->pass.pipeline).rid);
    device.call("compute_list_bind_uniform_set", list, uniform_set, 0);
    if (call->indirect_buffer != 0) {
        device.call("compute_list_dispatch_indirect", list,
                    resources_.buffers.at(call->indirect_buffer).rid, 0);
    } else {
        device.call("compute_list_dispatch", list, x, y, z);
    }
    device.call("compute_list_end");
    uniform_sets_.next_list();
}

void Backend::draw(const mote_draw_call* call) {
    // A draw list has one viewport, and clears no more than that.
    const mote_texture_info& target = resources_.textures.at(render_pass_.color_texture).info;
    const mote_rect current =
        draws_.empty() ? mote_rect{0, 0, target.width, target.height} : draws_.back().call.viewport;
    if (to_rect2(current) != to_rect2(call->viewport)) {
        submit_draws();
    }
    if (call->scissor.width > 0 && call->scissor.height > 0 &&
        (call->vertex_count > 0 || call->draw_count > 0)) {
        draws_.push_back({*call, uniform_sets_.prepare(call->pass)});
    }
}

void Backend::end_render_pass() {
    submit_draws();
}

void Backend::submit_draws() {
    const std::int64_t clears =
        (std::exchange(render_pass_.clears_color, false) ? constant("DRAW_CLEAR_COLOR_0") : 0) |
        (std::exchange(render_pass_.clears_depth, false) ? constant("DRAW_CLEAR_DEPTH") : 0);
    if (draws_.empty() && clears == 0) {
        return;
    }
    const Variant list = resources_.device.call(
        "draw_list_begin",
        resources_.framebuffer(render_pass_.color_texture, render_pass_.depth_texture), clears,
        Variant::array({Color{std::to_array(render_pass_.clear_color)}}), render_pass_.clear_depth,
        0, draws_.empty() ? Rect2{} : to_rect2(draws_.front().call.viewport));
    for (const Draw& draw : std::exchange(draws_, {})) {
        record(list, draw);
    }
    resources_.device.call("draw_list_end");
    uniform_sets_.next_list();
}

void Backend::record(const Variant& list, const Draw& draw) const {
    const Variant& device = resources_.device;
    const mote_draw_call& call = draw.call;
    device.call("draw_list_bind_render_pipeline", list,
                resources_.pipelines.at(call.pass.pipeline).rid);
    if (draw.uniform_set != Rid{}) {
        device.call("draw_list_bind_uniform_set", list, draw.uniform_set, 0);
    }
    Rect2 scissor = to_rect2(call.scissor); // Godot's is relative to the viewport.
    scissor[0] -= static_cast<float>(call.viewport.x);
    scissor[1] -= static_cast<float>(call.viewport.y);
    device.call("draw_list_enable_scissor", list, scissor);
    if (call.indirect_buffer != 0) {
        constexpr std::size_t stride = 4 * sizeof(std::uint32_t);
        device.call("draw_list_draw_indirect", list, false,
                    resources_.buffers.at(call.indirect_buffer).rid, call.indirect_offset,
                    call.draw_count, stride);
    } else {
        device.call("draw_list_draw", list, false, 1, call.vertex_count);
    }
}

void Backend::begin_read(std::uint32_t buffer) {
    Resources::Buffer& source = resources_.buffers.at(buffer);
    source.read = std::make_shared<Variant>();
    resources_.device.call(
        "buffer_get_data_async", source.rid,
        Variant::callable([read = source.read](const Variant& bytes) { *read = bytes; }));
}

bool Backend::end_read(std::uint32_t buffer, void* bytes, std::size_t size) {
    const Variant& read = *resources_.buffers.at(buffer).read;
    if (!read.is_nil()) {
        std::memcpy(bytes, read.bytes().data(), size);
    }
    return !read.is_nil();
}

} // namespace mote::godot
