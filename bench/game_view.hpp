#pragma once

#include "gl/backend.hpp"
#include "gpu/render_target.hpp"

#include <glm/ext.hpp>
#include <mote/mote.hpp>

#include <algorithm>

namespace mote::bench {

/// Returns a game's view of the origin, which fills the target.
inline mote_view game_view(const gpu::RenderTarget& target, const glm::vec3& eye,
                           bool is_opengl = true) {
    const glm::ivec2 size = target.size();
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    const GLuint framebuffer =
        is_opengl
            ? gl::backend_of(target.texture().device()).framebuffer_for(target.attachments(false))
            : gl::name_of(target.texture().handle());
    mote_view view{.target = {framebuffer, 0, 0, size.x, size.y}};
    std::copy_n(glm::value_ptr(glm::lookAt(eye, {0, 0, 0}, {0, 1, 0})), 16, view.world_to_camera);
    std::copy_n(glm::value_ptr(glm::perspective(0.8F, aspect, 0.1F, 100.0F)), 16, view.projection);
    return view;
}

} // namespace mote::bench
