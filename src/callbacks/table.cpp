#include "callbacks/table.hpp"

#include <fmt/ranges.h>

#include <vector>

namespace mote::callbacks {

std::string Table::reason() const {
    const char* text = last_error != nullptr ? last_error(user) : nullptr;
    return text != nullptr && *text != '\0' ? std::string{": "} + text : "";
}

std::optional<mote_texture_info> Table::info_of(std::uint32_t texture) const {
    mote_texture_info info{};
    return texture != 0 && describe_texture(texture, &info, user) ? std::optional{info}
                                                                  : std::nullopt;
}

void Table::throw_if_lost() const {
    if (is_lost != nullptr && is_lost(user)) {
        throw gpu::DeviceLost{"the device is lost" + reason()};
    }
}

std::uint32_t Table::created(std::uint32_t object, const std::string& what) const {
    if (object == 0) {
        throw_if_lost();
        throw gpu::DeviceError{"the device cannot create " + what + reason()};
    }
    return object;
}

std::string missing_callbacks(const mote_backend& table) {
    std::vector<std::string_view> missing;
    const auto require = [&](auto callback, std::string_view name) {
        if (callback == nullptr) {
            missing.push_back(name);
        }
    };
    require(table.create_buffer, "create_buffer");
    require(table.create_texture, "create_texture");
    require(table.create_pipeline, "create_pipeline");
    require(table.destroy_buffer, "destroy_buffer");
    require(table.destroy_texture, "destroy_texture");
    require(table.destroy_pipeline, "destroy_pipeline");
    require(table.describe_texture, "describe_texture");
    require(table.write_buffer, "write_buffer");
    require(table.write_texture, "write_texture");
    require(table.copy_buffer, "copy_buffer");
    require(table.copy_texture, "copy_texture");
    require(table.dispatch, "dispatch");
    require(table.begin_render_pass, "begin_render_pass");
    require(table.draw, "draw");
    require(table.end_render_pass, "end_render_pass");
    require(table.begin_read, "begin_read");
    require(table.end_read, "end_read");
    return fmt::format("{}", fmt::join(missing, ", "));
}

} // namespace mote::callbacks
