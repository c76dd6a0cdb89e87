// The game itself, which is the same on both graphics APIs. Click to throw a fireball, hold Space
// to charge a spell, press F to swing the sword, and walk with A and D.
#pragma once

#include "knight.hpp"

#include <GLFW/glfw3.h>
#include <glm/glm.hpp>
#include <mote/mote.hpp>

#include <array>
#include <filesystem>

/// What courtyard.vert and courtyard.frag need.
struct Scene {
    static constexpr std::size_t max_lamps = 8;
    static constexpr int vertices_per_block = 14;
    static constexpr int blocks = 9 + Knight::parts;
    static constexpr std::array<float, 4> sky{0.006F, 0.009F, 0.02F, 1};

    glm::mat4 world_to_clip;
    std::array<glm::vec4, max_lamps> lamps{};
    std::array<glm::vec4, max_lamps> intensities{};
    std::array<glm::mat4, Knight::parts> knight{};
};

/// Each is an OpenGL name, or the number of an imported Vulkan image.
struct Targets {
    std::uint32_t scene;
    std::uint32_t depth;
    std::uint32_t window;
};

class Game {
public:
    enum class ClipSpace { OpenGl, Vulkan };

    /// Each is an effect file or a bundle.
    struct Effects {
        std::filesystem::path fireball;
        std::filesystem::path spell;
        std::filesystem::path trail;
    };

    Game(GLFWwindow* window, const mote::Context& particles, const Effects& effects,
         ClipSpace clip_space);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Plays the time since the last call, and returns the scene to draw.
    [[nodiscard]] Scene update(glm::ivec2 size);
    /// Draws the particles over the scene, and puts the result in the window.
    void draw_particles(const Targets& targets) const;

private:
    void throw_at_pointer() const;
    void refresh_effects();
    void update_particles(float seconds);
    [[nodiscard]] glm::mat4 api_projection() const;

    GLFWwindow* window_;
    const mote::Context& particles_;
    mote::EffectRef fireball_;
    mote::EffectRef spell_;
    mote::EffectRef trail_;
    Knight knight_;
    ClipSpace clip_space_;
    double last_time_ = glfwGetTime();
    glm::vec3 eye_{0, 2.2, 9};
    float shake_ = 0;
    glm::ivec2 size_{1};
    glm::mat4 camera_{1};
    glm::mat4 projection_{1};
};

/// Throws if the window cannot be made with the hints that have been set.
[[nodiscard]] GLFWwindow* create_window();
[[nodiscard]] glm::ivec2 size_of(GLFWwindow* window);
