// The game on OpenGL. Edit fireball.json in Mote while this runs.
#include "game.hpp"

#include <cstdio>
#include <fstream>
#include <sstream>

namespace {

/// Draws the game's own scene into a framebuffer with a depth texture. Its OpenGL objects last as
/// long as the context.
class Courtyard {
public:
    explicit Courtyard(const std::filesystem::path& folder) {
        const GLuint program = glCreateProgram();
        attach_shader(program, GL_VERTEX_SHADER, folder / "courtyard.vert");
        attach_shader(program, GL_FRAGMENT_SHADER, folder / "courtyard.frag");
        glLinkProgram(program);
        GLuint vertex_array = 0;
        glCreateVertexArrays(1, &vertex_array);
        glCreateFramebuffers(1, &targets_.scene);
        glCreateBuffers(1, &uniforms_);

        // This state is set only once, because Mote restores it.
        glUseProgram(program);
        glBindVertexArray(vertex_array);
        glBindFramebuffer(GL_FRAMEBUFFER, targets_.scene);
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_);
        glEnable(GL_DEPTH_TEST);
        glClearColor(Scene::sky[0], Scene::sky[1], Scene::sky[2], Scene::sky[3]);
    }

    const Targets& draw(glm::ivec2 size, const Scene& scene) {
        if (size != size_) {
            size_ = size;
            attach_texture(color_, GL_RGBA16F, GL_COLOR_ATTACHMENT0);
            attach_texture(targets_.depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
            glViewport(0, 0, size.x, size.y);
        }
        glNamedBufferData(uniforms_, sizeof scene, &scene, GL_STREAM_DRAW);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, Scene::vertices_per_block, Scene::blocks);
        return targets_;
    }

private:
    static void attach_shader(GLuint program, GLenum stage, const std::filesystem::path& file) {
        const std::string text = (std::ostringstream{} << std::ifstream{file}.rdbuf()).str();
        const char* source = text.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }

    void attach_texture(GLuint& texture, GLenum format, GLenum attachment) const {
        glDeleteTextures(1, &texture);
        glCreateTextures(GL_TEXTURE_2D, 1, &texture);
        glTextureStorage2D(texture, 1, format, size_.x, size_.y);
        glNamedFramebufferTexture(targets_.scene, attachment, texture, 0);
    }

    Targets targets_{};
    GLuint color_ = 0;
    GLuint uniforms_ = 0;
    glm::ivec2 size_{0};
};

void play(GLFWwindow* window, const std::filesystem::path& folder,
          const std::filesystem::path& effect) {
    Courtyard courtyard{folder};
    const mote::Context particles{glfwGetProcAddress};
    Game game{window,
              particles,
              {effect, folder / "charge_spell.json", folder / "weapon_trail.json"},
              Game::ClipSpace::OpenGl};
    for (; glfwWindowShouldClose(window) == GLFW_FALSE; glfwPollEvents()) {
        const glm::ivec2 size = size_of(window);
        game.draw_particles(courtyard.draw(size, game.update(size)));
        glfwSwapBuffers(window);
    }
}

} // namespace

int main(int argc, char** argv) try {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = create_window();
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    const std::filesystem::path folder = std::filesystem::path{argv[0]}.parent_path();
    play(window, folder, argc > 1 ? argv[1] : folder / "fireball.json");
    glfwTerminate();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
