#include "gl/program.hpp"

#include <fmt/core.h>

#include <array>
#include <cassert>
#include <vector>

namespace mote::gl {
namespace {

GLenum stage_of(std::string_view path) {
    if (path.ends_with(".comp")) {
        return GL_COMPUTE_SHADER;
    }
    if (path.ends_with(".vert")) {
        return GL_VERTEX_SHADER;
    }
    return path.ends_with(".geom") ? GL_GEOMETRY_SHADER : GL_FRAGMENT_SHADER;
}

std::string log_of(GLuint name, PFNGLGETSHADERINFOLOGPROC get_log) {
    std::array<char, 4096> log{};
    get_log(name, log.size(), nullptr, log.data());
    return log.data();
}

std::vector<std::string> resource_names(Device& device, GLuint program, GLenum interface) {
    GLint count = 0;
    device->GetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    std::vector<std::string> names;
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<char, 256> name{};
        device->GetProgramResourceName(program, interface, index, name.size(), nullptr,
                                       name.data());
        names.emplace_back(name.data());
    }
    return names;
}

Program::Kind kind_of(GLint type) {
    switch (type) {
    case GL_SAMPLER_2D:
    case GL_SAMPLER_2D_ARRAY:
    case GL_INT_SAMPLER_BUFFER:
    case GL_UNSIGNED_INT_SAMPLER_BUFFER: return Program::Kind::Sampler;
    case GL_UNSIGNED_INT_IMAGE_BUFFER: return Program::Kind::Image;
    default: return Program::Kind::Value;
    }
}

} // namespace

Program::Program(Device& device, const ProgramSource& source)
    : object_(device, Object::Kind::Program) {
    label_ = source.at(source.front().path == "screen.vert" ? 1 : 0).path;
    link(source);
    number_blocks(GL_SHADER_STORAGE_BLOCK);
    number_blocks(GL_UNIFORM_BLOCK);
    number_uniforms();
}

void Program::link(const ProgramSource& source) {
    Device& gl = device();
    GLint succeeded = GL_FALSE;
    for (const ShaderSource& stage : source) {
        // The program keeps an attached shader alive.
        const Object shader{gl, Object::Kind::Shader, stage_of(stage.path)};
        const char* text = stage.text.c_str();
        gl->ShaderSource(shader.name(), 1, &text, nullptr);
        gl->CompileShader(shader.name());
        gl->GetShaderiv(shader.name(), GL_COMPILE_STATUS, &succeeded);
        if (succeeded == GL_FALSE) {
            throw CompileError(fmt::format("the driver cannot compile {}: {}", stage.path,
                                           log_of(shader.name(), gl->GetShaderInfoLog)));
        }
        gl->AttachShader(name(), shader.name());
    }
    gl->LinkProgram(name());
    gl->GetProgramiv(name(), GL_LINK_STATUS, &succeeded);
    if (succeeded == GL_FALSE) {
        throw CompileError(fmt::format("the driver cannot link {}: {}", source.back().path,
                                       log_of(name(), gl->GetProgramInfoLog)));
    }
}

void Program::number_blocks(GLenum interface) {
    const bool storage = interface == GL_SHADER_STORAGE_BLOCK;
    const auto bind = storage ? device()->ShaderStorageBlockBinding : device()->UniformBlockBinding;
    for (GLuint index = 0; std::string & block : resource_names(device(), name(), interface)) {
        assert(index < most_blocks);
        bind(name(), index, index);
        inputs_[std::move(block)] = {storage ? Kind::StorageBlock : Kind::UniformBlock, index++};
    }
}

void Program::number_uniforms() {
    std::map<Kind, GLuint> next_unit;
    for (GLuint index = 0; std::string & uniform : resource_names(device(), name(), GL_UNIFORM)) {
        constexpr std::array<GLenum, 2> questions{GL_TYPE, GL_LOCATION};
        std::array<GLint, 2> answers{};
        device()->GetProgramResourceiv(name(), GL_UNIFORM, index++, questions.size(),
                                       questions.data(), answers.size(), nullptr, answers.data());
        const auto [type, location] = answers;
        if (location < 0) {
            continue; // A member of a block.
        }
        Input input{kind_of(type), static_cast<GLuint>(location)};
        if (input.kind != Kind::Value) {
            input.slot = next_unit[input.kind]++;
            assert(input.slot < (input.kind == Kind::Image ? most_images : most_samplers));
            device()->ProgramUniform1i(name(), location, static_cast<GLint>(input.slot));
        }
        inputs_[std::move(uniform)] = input;
    }
}

} // namespace mote::gl
