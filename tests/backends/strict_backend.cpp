#include "backends/strict_backend.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

namespace mote::test {
namespace {

StrictBackend& strict(void* user) {
    return *static_cast<StrictBackend*>(user);
}

} // namespace

StrictBackend::StrictBackend() {
    for (const std::uint32_t texture : {game_color, game_depth, game_texture}) {
        textures_[texture] = {texture == game_depth ? MOTE_FORMAT_DEPTH32F : MOTE_FORMAT_RGBA16F,
                              256, 256, 0, 1};
    }
    table.user = this;
    table.is_lost = [](void* user) { return strict(user).is_lost; };
    table.last_error = [](void* /*user*/) { return "the test says so"; };
    add_object_callbacks();
    add_command_callbacks();
}

StrictBackend::~StrictBackend() {
    EXPECT_EQ(buffers_.size() + pipelines_.size(), 0U);
    EXPECT_EQ(textures_.size(), game_texture);
    EXPECT_FALSE(in_render_pass_);
}

std::uint32_t StrictBackend::next_id() {
    return is_lost || (creations_left && (*creations_left)-- == 0) ? 0 : ++last_id_;
}

void StrictBackend::read(std::uint32_t resource) {
    EXPECT_EQ(written_.count(resource) + drawn_to_.count(resource), 0U) << "a read needs a barrier";
    read_.insert(resource);
}

void StrictBackend::write(std::uint32_t resource) {
    EXPECT_EQ(read_.count(resource) + written_.count(resource) + drawn_to_.count(resource), 0U)
        << "a write needs a barrier";
    EXPECT_FALSE(in_render_pass_);
    written_.insert(resource);
}

void StrictBackend::check_range(std::uint32_t buffer, std::uint64_t offset,
                                std::uint64_t size) const {
    EXPECT_LE(offset + size, buffers_.at(buffer).size);
    EXPECT_EQ(offset % 4 + size % 4, 0U);
}

// WebGPU does not let one dispatch write a buffer that it also binds or takes its arguments from.
// Such a pass fails here as two uses with no barrier between them.
void StrictBackend::check_pass(const mote_pass& pass, std::uint32_t indirect_buffer) {
    if (indirect_buffer != 0) {
        read(indirect_buffer);
    }
    for (const std::uint32_t* resource = pass.resources;
         const auto& [name, type, stages, filtered] : pipelines_.at(pass.pipeline)) {
        if (type >= MOTE_BINDING_TEXTURE) {
            const mote_texture_desc& texture = textures_.at(*resource);
            EXPECT_EQ(texture.layers > 0, type == MOTE_BINDING_TEXTURE_ARRAY);
            EXPECT_EQ(texture.format == MOTE_FORMAT_RGBA32UI, type == MOTE_BINDING_UINT_TEXTURE);
            EXPECT_FALSE(filtered && texture.format >= MOTE_FORMAT_RGBA32F &&
                         texture.format <= MOTE_FORMAT_RGBA32UI)
                << "binding " << resource - pass.resources << " cannot be filtered";
        } else if (type != MOTE_BINDING_PASS_UNIFORMS) {
            EXPECT_EQ(buffers_.at(*resource).usage, type == MOTE_BINDING_UNIFORM_BUFFER
                                                        ? MOTE_BUFFER_UNIFORM
                                                        : MOTE_BUFFER_STORAGE);
        }
        type == MOTE_BINDING_STORAGE_BUFFER ? write(*resource) : read(*resource);
        ++resource;
    }
}

void StrictBackend::add_object_callbacks() {
    table.create_buffer = [](const mote_buffer_desc* desc, void* user) {
        EXPECT_LE(desc->size, desc->usage == MOTE_BUFFER_UNIFORM ? 64U << 10U : 128U << 20U);
        const std::uint32_t id = strict(user).next_id();
        if (id != 0) {
            strict(user).buffers_[id] = *desc;
        }
        return id;
    };
    table.create_texture = [](const mote_texture_desc* desc, void* user) {
        EXPECT_LE(std::max(desc->width, desc->height), 8192U);
        const std::uint32_t id = strict(user).next_id();
        if (id != 0) {
            strict(user).textures_[id] = *desc;
        }
        return id;
    };
    table.create_pipeline = [](const mote_pipeline_desc* desc, void* user) {
        const mote_render_state& state = desc->render_state;
        EXPECT_TRUE(state.color_format != MOTE_FORMAT_RGBA32F + 1 ||
                    state.destination_factor == MOTE_BLEND_ZERO);
        const std::uint32_t id = strict(user).next_id();
        if (id != 0) {
            ++strict(user).pipelines_created;
            strict(user).pipelines_[id].assign(desc->bindings,
                                               desc->bindings + desc->binding_count);
        }
        return id;
    };
    table.destroy_buffer = [](std::uint32_t id, void* user) {
        EXPECT_EQ(strict(user).buffers_.erase(id), 1U);
    };
    table.destroy_texture = [](std::uint32_t id, void* user) {
        EXPECT_EQ(strict(user).textures_.erase(id), 1U);
    };
    table.destroy_pipeline = [](std::uint32_t id, void* user) {
        EXPECT_EQ(strict(user).pipelines_.erase(id), 1U);
    };
    table.describe_texture = [](std::uint32_t id, mote_texture_info* info, void* user) {
        const auto found = strict(user).textures_.find(id);
        if (found != strict(user).textures_.end()) {
            *info = {found->second.width, found->second.height, found->second.format + 1U,
                     found->second.format == MOTE_FORMAT_DEPTH32F};
        }
        return found != strict(user).textures_.end();
    };
}

void StrictBackend::add_command_callbacks() {
    table.write_buffer = [](std::uint32_t buffer, std::uint64_t offset, mote_bytes bytes,
                            void* user) {
        strict(user).check_range(buffer, offset, bytes.size);
        strict(user).write(buffer);
    };
    table.write_texture = [](std::uint32_t texture, std::uint32_t layer, mote_bytes /*bytes*/,
                             void* user) {
        if (layer == 0) {
            strict(user).write(texture);
        }
    };
    table.copy_buffer = [](const mote_buffer_copy* copy, void* user) {
        strict(user).check_range(copy->source, copy->source_offset, copy->size);
        strict(user).check_range(copy->destination, copy->destination_offset, copy->size);
        strict(user).read(copy->source);
        if (strict(user).buffers_.at(copy->destination).usage != MOTE_BUFFER_READBACK) {
            strict(user).write(copy->destination);
        }
    };
    table.copy_texture = [](std::uint32_t source, std::uint32_t destination, mote_rect region,
                            void* user) {
        for (const std::uint32_t id : {source, destination}) {
            const mote_texture_desc& texture = strict(user).textures_.at(id);
            EXPECT_TRUE(texture.format != MOTE_FORMAT_DEPTH32F ||
                        (region.width == texture.width && region.height == texture.height));
        }
        strict(user).read(source);
        strict(user).write(destination);
    };
    table.dispatch = [](const mote_dispatch_call* call, void* user) {
        EXPECT_FALSE(strict(user).in_render_pass_);
        strict(user).check_pass(call->pass, call->indirect_buffer);
    };
    table.begin_render_pass = [](const mote_render_pass* pass, void* user) {
        StrictBackend& self = strict(user);
        EXPECT_FALSE(std::exchange(self.in_render_pass_, true));
        for (const std::uint32_t texture : {pass->color_texture, pass->depth_texture}) {
            if (texture != 0) {
                EXPECT_EQ(self.read_.count(texture) + self.written_.count(texture), 0U);
                EXPECT_EQ(self.textures_.at(texture).width,
                          self.textures_.at(pass->color_texture).width);
                self.drawn_to_.insert(texture);
            }
        }
    };
    table.draw = [](const mote_draw_call* call, void* user) {
        EXPECT_TRUE(strict(user).in_render_pass_);
        strict(user).check_pass(call->pass, call->indirect_buffer);
        ++strict(user).draws;
    };
    table.end_render_pass = [](void* user) {
        EXPECT_TRUE(std::exchange(strict(user).in_render_pass_, false));
    };
    table.begin_read = [](std::uint32_t /*buffer*/, void* user) {
        EXPECT_FALSE(strict(user).in_render_pass_);
    };
    table.end_read = [](auto... /*arguments*/) { return false; };
    table.barrier = [](void* user) {
        StrictBackend& self = strict(user);
        EXPECT_FALSE(self.in_render_pass_);
        self.read_ = self.written_ = self.drawn_to_ = {};
    };
}

} // namespace mote::test
