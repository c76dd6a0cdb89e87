#include "vulkan/api.hpp"

#include <algorithm>

namespace mote::vulkan {
namespace {

enum class CallbackKind {
    Creation, ///< It may fail, and Mote reports that.
    Command,  ///< If it fails, the backend is lost.
    Always,   ///< It runs even on a lost device.
};

/// Adapts a member of Backend to the table, whose callbacks end with `user` and must not throw.
template <auto Member, CallbackKind Kind>
struct Callback;

template <class Result, class... Arguments, Result (Backend::*Member)(Arguments...),
          CallbackKind Kind>
struct Callback<Member, Kind> {
    static Result call(Arguments... arguments, void* user) noexcept {
        mote_vulkan& self = *static_cast<mote_vulkan*>(user);
        try {
            if (!self.is_lost || Kind == CallbackKind::Always) {
                return (self.backend.*Member)(arguments...);
            }
        } catch (const std::exception& error) {
            const auto* own = dynamic_cast<const Error*>(&error);
            self.is_lost = Kind != CallbackKind::Creation ||
                           (own != nullptr && own->result == VK_ERROR_DEVICE_LOST);
            self.error = Kind != CallbackKind::Creation
                             ? std::string{"a command had to be dropped: "} + error.what()
                             : error.what();
        }
        return Result();
    }
};

mote_backend table_for(mote_vulkan& self) {
    using enum CallbackKind;
    return {
        .user = &self,
        .limits = self.backend.limits(),
        .create_buffer = Callback<&Backend::create_buffer, Creation>::call,
        .create_texture = Callback<&Backend::create_texture, Creation>::call,
        .create_pipeline = Callback<&Backend::create_pipeline, Creation>::call,
        .destroy_buffer = Callback<&Backend::destroy_buffer, Always>::call,
        .destroy_texture = Callback<&Backend::destroy_texture, Always>::call,
        .destroy_pipeline = Callback<&Backend::destroy_pipeline, Always>::call,
        .describe_texture = Callback<&Backend::describe_texture, Always>::call,
        .write_buffer = Callback<&Backend::write_buffer, Command>::call,
        .write_texture = Callback<&Backend::write_texture, Command>::call,
        .copy_buffer = Callback<&Backend::copy_buffer, Command>::call,
        .copy_texture = Callback<&Backend::copy_texture, Command>::call,
        .dispatch = Callback<&Backend::dispatch, Command>::call,
        .begin_render_pass = Callback<&Backend::begin_render_pass, Command>::call,
        .draw = Callback<&Backend::draw, Command>::call,
        .end_render_pass = Callback<&Backend::end_render_pass, Command>::call,
        .begin_read = Callback<&Backend::begin_read, Command>::call,
        .end_read = Callback<&Backend::end_read, Command>::call,
        .barrier = Callback<&Backend::barrier, Command>::call,
        .is_lost = [](void* user) { return static_cast<mote_vulkan*>(user)->is_lost; },
        .last_error = [](void* user) { return static_cast<mote_vulkan*>(user)->error.c_str(); }};
}

template <class Descriptor>
void require_zero_reserved(const Descriptor& descriptor) {
    require(std::ranges::count(descriptor.reserved, 0U) == std::ssize(descriptor.reserved),
            "reserved is not zeros. Start each descriptor as zeros");
}

void require_not_lost(const mote_vulkan& self) {
    if (self.is_lost) {
        throw Error{VK_ERROR_DEVICE_LOST, self.error};
    }
}

/// Runs `work`, and converts exceptions to a result. `desc` may be null.
template <class Work>
mote_result guarded(const mote_vulkan_desc* desc, const char* function, const Work& work) noexcept {
    if (desc == nullptr) {
        return MOTE_ERROR_ARGUMENT;
    }
    try {
        work();
        return MOTE_OK;
    } catch (const std::exception& error) {
        const auto* own = dynamic_cast<const Error*>(&error);
        const mote_result result =
            own != nullptr
                ? (own->result == VK_ERROR_DEVICE_LOST ? MOTE_ERROR_DEVICE_LOST : MOTE_ERROR_GPU)
            : dynamic_cast<const std::invalid_argument*>(&error) != nullptr ? MOTE_ERROR_ARGUMENT
                                                                            : MOTE_ERROR_INTERNAL;
        if (desc->on_error != nullptr) {
            desc->on_error(result, (std::string{function} + ": " + error.what()).c_str(),
                           desc->user);
        }
        return result;
    }
}

const mote_vulkan_desc* desc_of(const mote_vulkan* self) {
    return self != nullptr ? &self->desc : nullptr;
}

} // namespace
} // namespace mote::vulkan

mote_result mote_vulkan_create(const mote_vulkan_desc* desc, mote_vulkan** vulkan) {
    using namespace mote::vulkan;
    return guarded(desc, __func__, [&] {
        require(vulkan != nullptr, "vulkan is null");
        *vulkan = nullptr;
        require_zero_reserved(*desc);
        require(desc->get_instance_proc_addr != nullptr && desc->instance != VK_NULL_HANDLE &&
                    desc->physical_device != VK_NULL_HANDLE && desc->device != VK_NULL_HANDLE,
                "get_instance_proc_addr, instance, physical_device or device is null");
        require(desc->frames_in_flight > 0, "frames_in_flight is 0");
        *vulkan = new mote_vulkan{*desc, Backend{*desc}};
        (*vulkan)->table = table_for(**vulkan);
    });
}

void mote_vulkan_destroy(mote_vulkan* vulkan) {
    using namespace mote::vulkan;
    guarded(desc_of(vulkan), __func__, [&] {
        require(!vulkan->backend.has_contexts(), "a context still uses it. Destroy that first");
        delete vulkan;
    });
}

const mote_backend* mote_vulkan_get_backend(mote_vulkan* vulkan) {
    return vulkan != nullptr ? &vulkan->table : nullptr;
}

mote_result mote_vulkan_import_image(mote_vulkan* vulkan, const mote_vulkan_image* image,
                                     uint32_t* texture) {
    using namespace mote::vulkan;
    return guarded(desc_of(vulkan), __func__, [&] {
        require(image != nullptr && texture != nullptr, "image or texture is null");
        *texture = 0;
        mote_vulkan_image own = *image;
        require_zero_reserved(own);
        require(own.image != VK_NULL_HANDLE && own.view != VK_NULL_HANDLE &&
                    own.format != VK_FORMAT_UNDEFINED && own.width > 0 && own.height > 0,
                "the image lacks its handle, view, format or size");
        const bool has_layout = own.layout != VK_IMAGE_LAYOUT_UNDEFINED;
        require(has_layout == (own.final_layout == VK_IMAGE_LAYOUT_UNDEFINED),
                "the image must have either a layout or a final_layout, and not both");
        own.final_layout = has_layout ? own.layout : own.final_layout;
        *texture = vulkan->backend.import_image(own);
    });
}

mote_result mote_vulkan_release_image(mote_vulkan* vulkan, uint32_t texture) {
    using namespace mote::vulkan;
    return guarded(desc_of(vulkan), __func__,
                   [&] { vulkan->backend.release_image(texture, vulkan->is_lost); });
}

mote_result mote_vulkan_begin_frame(mote_vulkan* vulkan) {
    using namespace mote::vulkan;
    return guarded(desc_of(vulkan), __func__, [&] {
        require_not_lost(*vulkan);
        vulkan->backend.begin_frame();
    });
}

mote_result mote_vulkan_record(mote_vulkan* vulkan, VkCommandBuffer command_buffer) {
    using namespace mote::vulkan;
    return guarded(desc_of(vulkan), __func__, [&] {
        require(command_buffer != VK_NULL_HANDLE, "command_buffer is null");
        require_not_lost(*vulkan);
        vulkan->backend.record(command_buffer);
    });
}

void mote_vulkan_report_device_lost(mote_vulkan* vulkan) {
    if (vulkan != nullptr) {
        vulkan->is_lost = true;
        vulkan->error = "VK_ERROR_DEVICE_LOST";
    }
}
