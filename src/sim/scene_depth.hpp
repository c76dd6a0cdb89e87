#pragma once

#include "gl/pass.hpp"

#include <glm/mat4x4.hpp>

namespace mote {

/// A host's scene as a camera saw it, for particles to collide with. See shaders/lib/scene.glsl.
struct SceneDepth {
    /// Begins with no scene.
    explicit SceneDepth(gl::Device& device) : metres(device, gl::Pixel::Depth, {1, 1}) {}

    gl::Texture metres;
    glm::mat4 world_to_clip{1};
    glm::mat4 camera_to_world{1};

    gl::Pass& bind(gl::Pass& pass) const {
        return pass.reads("host_depth", metres)
            .set("host_to_clip", world_to_clip)
            .set("host_camera", camera_to_world)
            .set("host_lens", world_to_clip * camera_to_world);
    }
};

} // namespace mote
