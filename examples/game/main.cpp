// Click to throw a fireball, and walk with A and D. Edit fireball.json in Mote while this runs.
#include "courtyard.hpp"

#include <glm/ext.hpp>
#include <mote/mote.hpp>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <utility>

namespace {

struct Game {
    GLFWwindow* window;
    Courtyard courtyard;
    mote::Context particles{glfwGetProcAddress};
    mote::EffectRef fireball;
    glm::vec3 eye{0, 2.2, 9};
    float shake = 0;
    glm::mat4 camera{1};
    glm::mat4 projection{1};

    void throw_at_pointer() const {
        glm::dvec2 pointer{0};
        glm::ivec2 size{1};
        glfwGetCursorPos(window, &pointer.x, &pointer.y);
        glfwGetWindowSize(window, &size.x, &size.y);
        const glm::vec3 aim = glm::unProject(glm::vec3{pointer.x, size.y - pointer.y, 0.99}, camera,
                                             projection, glm::vec4{0, 0, size});
        const glm::vec3 hand = eye + glm::vec3{0.5, -0.6, -1.5};
        // The effect flies along its own -Z.
        const glm::mat4 transform = glm::inverse(glm::lookAt(hand, aim, {0, 1, 0}));
        fireball.play({.transform = glm::value_ptr(transform), .destroy_when_finished = true});
    }

    void update(float seconds) {
        eye.x +=
            6 * seconds *
            static_cast<float>(glfwGetKey(window, GLFW_KEY_D) - glfwGetKey(window, GLFW_KEY_A));
        shake *= std::exp(-6 * seconds);
        try {
            fireball.refresh();
        } catch (const mote::Error& error) {
            std::fprintf(stderr, "%s\n", error.what());
        }
        particles.update(seconds);
        while (const auto event = particles.next_event()) {
            if (event->kind == MOTE_EVENT_FIRED) { // Here a game would play a sound.
                std::printf("%s at %.1f %.1f %.1f\n", event->trigger, event->position[0],
                            event->position[1], event->position[2]);
                std::fflush(stdout);
                shake = 0.12F;
            }
        }
    }

    void draw(glm::ivec2 size) {
        const glm::vec3 shaken = eye + glm::vec3{0, shake * std::sin(50 * glfwGetTime()), 0};
        camera = glm::lookAt(shaken, shaken + glm::vec3{0, 0, -1}, {0, 1, 0});
        projection =
            glm::perspective(glm::radians(50.0F),
                             static_cast<float>(size.x) / static_cast<float>(size.y), 0.2F, 200.0F);
        courtyard.draw(size, projection * camera, particles.lamps(Courtyard::max_lamps));

        mote_view view{.target = courtyard.target(), .depth_texture = courtyard.depth_texture()};
        std::copy_n(glm::value_ptr(camera), 16, view.world_to_camera);
        std::copy_n(glm::value_ptr(projection), 16, view.projection);
        particles.draw(view);

        const mote_post post = fireball.info().post;
        particles.post_process(view.target, {0, 0, 0, size.x, size.y}, &post);
    }
};

void play(GLFWwindow* window, const std::filesystem::path& effect) {
    Game game{window};
    game.fireball = game.particles.load(effect.string(), {.reserve_instances = 8});
    glfwSetWindowUserPointer(window, &game);
    glfwSetMouseButtonCallback(
        window, [](GLFWwindow* from, int /*button*/, int action, int /*modifiers*/) {
            if (action == GLFW_PRESS) {
                static_cast<Game*>(glfwGetWindowUserPointer(from))->throw_at_pointer();
            }
        });
    for (double before = glfwGetTime(); glfwWindowShouldClose(window) == GLFW_FALSE;
         glfwPollEvents()) {
        const double now = glfwGetTime();
        game.update(static_cast<float>(now - std::exchange(before, now)));
        glm::ivec2 size{0};
        glfwGetFramebufferSize(window, &size.x, &size.y);
        game.draw(glm::max(size, 1));
        glfwSwapBuffers(window);
    }
}

} // namespace

int main(int argc, char** argv) try {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(960, 540, "Click to throw a fireball", nullptr, nullptr);
    if (window == nullptr) {
        throw std::runtime_error{"there is no window with OpenGL 4.5"};
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    play(window,
         argc > 1 ? argv[1] : std::filesystem::path{argv[0]}.replace_filename("fireball.json"));
    glfwTerminate();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
