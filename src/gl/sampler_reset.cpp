#include "gl/sampler_reset.hpp"

#include "gl/linking.hpp"

#include <fmt/format.h>

namespace mote::gl {
namespace {

/// `body` must use SAMPLED, which reads every sampler.
ShaderSource shader_with_every_sampler(std::string path, std::string_view body) {
    std::string sum = "vec4(0.0)";
    for (GLuint slot = 0; slot < max_samplers; ++slot) {
        sum += fmt::format(" + texelFetch(slots[{}], ivec2(0), 0)", slot);
    }
    return {std::move(path),
            fmt::format("#version 450\nuniform sampler2D slots[{}];\n#define SAMPLED ({})\n{}",
                        max_samplers, sum, body)};
}

ProgramSource sampler_reset_dispatch() {
    return {shader_with_every_sampler("reset.comp", R"(
        layout(local_size_x = 1) in;
        layout(std430) buffer Sum { vec4 sum; };
        void main() { sum = SAMPLED; })")};
}

ProgramSource sampler_reset_draw() {
    return {shader_with_every_sampler("reset.vert", "void main() { gl_Position = SAMPLED; }"),
            shader_with_every_sampler("reset.geom", R"(
                layout(points) in;
                layout(points, max_vertices = 1) out;
                void main() { gl_Position = gl_in[0].gl_Position + SAMPLED; EmitVertex(); })"),
            shader_with_every_sampler("reset.frag",
                                      "out vec4 color; void main() { color = SAMPLED; }")};
}

} // namespace

SamplerReset::SamplerReset(const GladGLContext& functions)
    : gl_(functions), compute_program_(link_program(gl_, sampler_reset_dispatch(), false)),
      draw_program_(link_program(gl_, sampler_reset_draw(), false)) {
    const glm::uvec4 nothing{0};
    gl_.CreateBuffers(1, &empty_command_);
    gl_.NamedBufferStorage(empty_command_, sizeof nothing, &nothing, 0);
}

SamplerReset::~SamplerReset() {
    gl_.DeleteBuffers(1, &empty_command_);
    gl_.DeleteProgram(draw_program_);
    gl_.DeleteProgram(compute_program_);
}

/// Every sampler reads unit 0. The command is indirect, because Mesa skips one that it sees is
/// empty.
void SamplerReset::bind(GLuint program, GLenum indirect_target) const {
    gl_.UseProgram(program);
    gl_.BindTextureUnit(0, 0);
    gl_.BindSampler(0, 0);
    gl_.BindBuffer(indirect_target, empty_command_);
}

void SamplerReset::before_dispatch() const {
    bind(compute_program_, GL_DISPATCH_INDIRECT_BUFFER);
    gl_.DispatchComputeIndirect(0);
}

void SamplerReset::before_draw() const {
    bind(draw_program_, GL_DRAW_INDIRECT_BUFFER);
    gl_.DrawArraysIndirect(GL_POINTS, nullptr);
}

} // namespace mote::gl
