#pragma once

#include "gpu/pass.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace mote {

/// A host's depth buffer and camera, for particles to collide with. See
/// shaders/lib/collision/scene_depth.glsl.
struct SceneDepth {
    /// The scene is initially empty.
    explicit SceneDepth(gpu::Device& device) : depth(device, gpu::PixelFormat::Depth, {1, 1}) {}

    gpu::Texture depth;
    glm::ivec2 size{1}; ///< The part of the texture that is in use.
    glm::mat4 world_to_clip{1};
    glm::mat4 camera_to_world{1};
    bool has_ground = true; ///< Whether the plane at a height of 0 counts too.

    [[nodiscard]] bool is_empty() const { return size == glm::ivec2{1}; }

    void translate(const glm::vec3& offset) {
        world_to_clip = glm::translate(world_to_clip, -offset);
        camera_to_world[3] += glm::vec4{offset, 0};
    }

    gpu::Pass& bind(gpu::Pass& pass) const {
        return pass.reads("host_depth", depth)
            .set("host_size", glm::vec2{size})
            .set("has_ground", has_ground ? 1U : 0U)
            .set("host_to_clip", world_to_clip)
            .set("host_camera", camera_to_world)
            .set("host_projection", world_to_clip * camera_to_world);
    }
};

} // namespace mote
