#include "game.hpp"

#include <glm/ext.hpp>

#include <algorithm>
#include <cstdio>
#include <utility>

Game::Game(GLFWwindow* window, const mote::Context& particles, const Effects& effects,
           ClipSpace clip_space)
    : window_(window), particles_(particles),
      fireball_(particles.load(effects.fireball.string(), {.reserve_instances = 8})),
      spell_(particles.load(effects.spell.string(), {.reserve_instances = 2})),
      trail_(particles.load(effects.trail.string())), knight_(spell_, trail_),
      clip_space_(clip_space) {
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetWindowUserPointer(window, this);
    glfwSetMouseButtonCallback(
        window, [](GLFWwindow* from, int /*button*/, int action, int /*modifiers*/) {
            if (action == GLFW_PRESS) {
                static_cast<Game*>(glfwGetWindowUserPointer(from))->throw_at_pointer();
            }
        });
}

void Game::throw_at_pointer() const {
    glm::dvec2 pointer{0};
    glm::ivec2 size{1};
    glfwGetCursorPos(window_, &pointer.x, &pointer.y);
    glfwGetWindowSize(window_, &size.x, &size.y);
    const glm::vec3 aim = glm::unProject(glm::vec3{pointer.x, size.y - pointer.y, 0.99}, camera_,
                                         projection_, glm::vec4{0, 0, size});
    const glm::vec3 hand = eye_ + glm::vec3{0.5, -0.6, -1.5};
    // The effect flies along its own -Z.
    const glm::mat4 transform = glm::inverse(glm::lookAt(hand, aim, {0, 1, 0}));
    fireball_.play({.transform = glm::value_ptr(transform), .destroy_when_finished = true});
}

void Game::refresh_effects() {
    for (const mote::EffectRef* effect : {&fireball_, &spell_, &trail_}) {
        try {
            if (effect->refresh()) {
                std::printf("refreshed %s\n", effect->info().name);
                std::fflush(stdout);
                knight_.find_sword(trail_);
            }
        } catch (const std::exception& error) { // The last good version plays on.
            std::fprintf(stderr, "%s\n", error.what());
        }
    }
}

void Game::update_particles(float seconds) {
    particles_.update(seconds);
    while (const auto event = particles_.next_event()) {
        if (event->kind == MOTE_EVENT_FIRED) {
            std::printf("%s at %.1f %.1f %.1f\n", event->trigger, event->position[0],
                        event->position[1], event->position[2]);
            shake_ = 0.12F;
        } else if (event->kind == MOTE_EVENT_STATE) {
            std::printf("state %s\n", event->trigger);
        } else if (event->kind == MOTE_EVENT_SOUND) { // Here a game would play `event->file`.
            std::printf("sound %s\n", event->trigger);
        }
        std::fflush(stdout);
    }
}

glm::mat4 Game::api_projection() const {
    // In Vulkan, y runs downward, and depth starts at zero.
    const glm::mat4 to_vulkan = glm::scale(glm::translate(glm::mat4{1}, {0, 0, 0.5}), {1, -1, 0.5});
    return clip_space_ == ClipSpace::Vulkan ? to_vulkan * projection_ : projection_;
}

Scene Game::update(glm::ivec2 size) {
    const double now = glfwGetTime();
    const auto seconds = static_cast<float>(now - std::exchange(last_time_, now));
    eye_.x += 6 * seconds *
              static_cast<float>(glfwGetKey(window_, GLFW_KEY_D) - glfwGetKey(window_, GLFW_KEY_A));
    shake_ *= std::exp(-6 * seconds);
    const glm::mat4 stance =
        glm::rotate(glm::translate(glm::mat4{1}, {eye_.x - 1.6F, 0, 4}), 2.3F, {0, 1, 0});
    refresh_effects();
    try {
        knight_.update(seconds, stance, glfwGetKey(window_, GLFW_KEY_SPACE) == GLFW_PRESS,
                       glfwGetKey(window_, GLFW_KEY_F) == GLFW_PRESS);
    } catch (const mote::Error& error) { // An edit may have removed a state.
        std::fprintf(stderr, "%s\n", error.what());
    }
    update_particles(seconds);

    const glm::vec3 shaken = eye_ + glm::vec3{0, shake_ * std::sin(50 * now), 0};
    size_ = size;
    camera_ = glm::lookAt(shaken, shaken + glm::vec3{0, 0, -1}, {0, 1, 0});
    projection_ = glm::perspective(
        glm::radians(50.0F), static_cast<float>(size.x) / static_cast<float>(size.y), 0.2F, 200.0F);
    Scene scene{.world_to_clip = api_projection() * camera_, .knight = knight_.body()};
    for (std::size_t index = 0; const mote_lamp& lamp : particles_.lamps(Scene::max_lamps)) {
        scene.lamps.at(index) = {glm::make_vec3(lamp.position), lamp.radius};
        scene.intensities.at(index++) = {glm::make_vec3(lamp.intensity), 1};
    }
    return scene;
}

void Game::draw_particles(const Targets& targets) const {
    mote_view view{.target = {targets.scene, 0, 0, size_.x, size_.y},
                   .depth_texture = targets.depth,
                   .depth_zero_to_one = clip_space_ == ClipSpace::Vulkan};
    std::copy_n(glm::value_ptr(camera_), 16, view.world_to_camera);
    std::copy_n(glm::value_ptr(api_projection()), 16, view.projection);
    particles_.draw(view);

    const mote_post post = fireball_.info().post;
    particles_.post_process(view.target, {targets.window, 0, 0, size_.x, size_.y}, &post);
}

GLFWwindow* create_window() {
    GLFWwindow* window = glfwCreateWindow(
        960, 540, "Click: fireball    Hold Space: spell    F: sword", nullptr, nullptr);
    if (window == nullptr) {
        const char* reason = "";
        glfwGetError(&reason);
        throw std::runtime_error{std::string{"there is no window: "} + reason};
    }
    return window;
}

glm::ivec2 size_of(GLFWwindow* window) {
    glm::ivec2 size{0};
    glfwGetFramebufferSize(window, &size.x, &size.y);
    return glm::max(size, 1);
}
