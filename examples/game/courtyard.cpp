#include "courtyard.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace {

constexpr const char* vertex_source = R"(#version 450 core
layout(location = 0) uniform mat4 world_to_clip;
layout(location = 1) uniform vec3 middle;
layout(location = 2) uniform vec3 size;
out vec3 place;

void main() {
    // A cube as one strip of 14 vertices, whose coordinates are the bits of three numbers.
    ivec3 corner = ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID & 1;
    place = middle + size * (vec3(corner) - 0.5);
    gl_Position = world_to_clip * vec4(place, 1.0);
})";

constexpr const char* fragment_source = R"(#version 450 core
layout(location = 3) uniform int lamp_count;
layout(location = 4) uniform vec4 lamps[8]; // A place and a radius.
layout(location = 12) uniform vec3 intensities[8];
in vec3 place;
out vec4 color;

void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    vec3 light = vec3(0.03, 0.04, 0.07) + vec3(0.1, 0.12, 0.18) * max(dot(normal, vec3(0.5, 0.75, 0.43)), 0.0);
    for (int i = 0; i < lamp_count; ++i) {
        vec3 toward = lamps[i].xyz - place;
        float spread = dot(toward, toward) + lamps[i].w * lamps[i].w;
        light += intensities[i] * max(dot(normal, toward) * inversesqrt(spread), 0.0) / (3.1416 * spread);
    }
    vec3 stone = floor(place - 0.01 * normal);
    color = vec4(light * (0.3 + 0.12 * fract(sin(dot(stone, vec3(12.9, 78.2, 37.7))) * 437.0)), 1.0);
})";

struct Block {
    glm::vec3 centre;
    glm::vec3 size;
};

constexpr std::array<Block, 9> blocks{{{{0, -0.5, 0}, {60, 1, 60}},
                                       {{0, 4, -16}, {30, 8, 2}},
                                       {{-14, 2, -4}, {2, 4, 24}},
                                       {{14, 2, -4}, {2, 4, 24}},
                                       {{-5, 3, -7}, {2, 6, 2}},
                                       {{5, 3, -7}, {2, 6, 2}},
                                       {{0, 6.5, -7}, {12, 1, 2}},
                                       {{-3, 0.5, -1}, {2, 1, 2}},
                                       {{7, 1, -1}, {2, 2, 2}}}};

} // namespace

Courtyard::Courtyard() : program_(glCreateProgram()) {
    for (const auto& [stage, source] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertex_source},
          {GL_FRAGMENT_SHADER, fragment_source}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
    }
    glLinkProgram(program_);
    glCreateVertexArrays(1, &vertex_array_);
    glCreateFramebuffers(1, &framebuffer_);
    // This state is set only once, because Mote restores it.
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glEnable(GL_DEPTH_TEST);
    glClearColor(0.006F, 0.009F, 0.02F, 1);
}

void Courtyard::resize(glm::ivec2 size) {
    const auto attach = [&](GLuint& texture, GLenum format, GLenum attachment) {
        glDeleteTextures(1, &texture);
        glCreateTextures(GL_TEXTURE_2D, 1, &texture);
        glTextureStorage2D(texture, 1, format, size.x, size.y);
        glNamedFramebufferTexture(framebuffer_, attachment, texture, 0);
    };
    attach(color_, GL_RGBA16F, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    glViewport(0, 0, size.x, size.y);
    size_ = size;
}

void Courtyard::draw(glm::ivec2 size, const glm::mat4& world_to_clip,
                     std::span<const mote_lamp> lamps) {
    if (size != size_) {
        resize(size);
    }
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUniformMatrix4fv(0, 1, GL_FALSE, glm::value_ptr(world_to_clip));
    glUniform1i(3, static_cast<GLint>(lamps.size()));
    for (GLint index = 0; const mote_lamp& lamp : lamps) {
        glUniform4f(4 + index, lamp.position[0], lamp.position[1], lamp.position[2], lamp.radius);
        glUniform3fv(12 + index++, 1, lamp.intensity);
    }
    for (const Block& block : blocks) {
        glUniform3fv(1, 1, glm::value_ptr(block.centre));
        glUniform3fv(2, 1, glm::value_ptr(block.size));
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
    }
}
