#pragma once

#include <GLFW/glfw3.h>
#include <glm/glm.hpp>
#include <mote/mote.h>

#include <span>

/// The game's own scene, which it draws in linear colour into a framebuffer with a depth texture.
/// Its OpenGL objects last as long as the context.
class Courtyard {
public:
    static constexpr std::size_t max_lamps = 8;

    Courtyard();

    void draw(glm::ivec2 size, const glm::mat4& world_to_clip, std::span<const mote_lamp> lamps);

    [[nodiscard]] mote_target target() const { return {framebuffer_, 0, 0, size_.x, size_.y}; }
    [[nodiscard]] GLuint depth_texture() const { return depth_; }

private:
    void resize(glm::ivec2 size);

    GLuint program_ = 0;
    GLuint vertex_array_ = 0;
    GLuint framebuffer_ = 0;
    GLuint color_ = 0;
    GLuint depth_ = 0;
    glm::ivec2 size_{0};
};
