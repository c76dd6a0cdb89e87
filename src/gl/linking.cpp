#include "gl/linking.hpp"

#include "gpu/errors.hpp"

#include <fmt/format.h>

#include <array>
#include <cassert>
#include <cstring>

namespace mote::gl {
namespace {

using InputKind = gpu::ProgramInput::Kind;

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

std::vector<std::string> resource_names(const GladGLContext& gl, GLuint program, GLenum interface) {
    GLint count = 0;
    gl.GetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    std::vector<std::string> names;
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<char, 256> name{};
        gl.GetProgramResourceName(program, interface, index, name.size(), nullptr, name.data());
        names.emplace_back(name.data());
    }
    return names;
}

InputKind kind_of(GLint type) {
    switch (type) {
    case GL_SAMPLER_2D:
    case GL_SAMPLER_2D_ARRAY:
    case GL_UNSIGNED_INT_SAMPLER_BUFFER: return InputKind::Sampler;
    case GL_UNSIGNED_INT_IMAGE_BUFFER: return InputKind::Image;
    default: return InputKind::Value;
    }
}

void assign_block_bindings(const GladGLContext& gl, GLuint program, GLenum interface,
                           gpu::ProgramInputs& inputs) {
    const bool storage = interface == GL_SHADER_STORAGE_BLOCK;
    const auto bind = storage ? gl.ShaderStorageBlockBinding : gl.UniformBlockBinding;
    for (GLuint index = 0; std::string & block : resource_names(gl, program, interface)) {
        assert(index < max_blocks);
        bind(program, index, index);
        inputs[std::move(block)] = {storage ? InputKind::StorageBlock : InputKind::UniformBlock,
                                    index++};
    }
}

void assign_uniform_units(const GladGLContext& gl, GLuint program, gpu::ProgramInputs& inputs) {
    std::map<InputKind, GLuint> next_unit;
    for (GLuint index = 0; std::string & uniform : resource_names(gl, program, GL_UNIFORM)) {
        constexpr std::array<GLenum, 2> properties{GL_TYPE, GL_LOCATION};
        std::array<GLint, 2> values{};
        gl.GetProgramResourceiv(program, GL_UNIFORM, index++, properties.size(), properties.data(),
                                values.size(), nullptr, values.data());
        const auto [type, location] = values;
        if (location < 0) {
            continue; // The uniform is a member of a block.
        }
        gpu::ProgramInput input{kind_of(type), static_cast<GLuint>(location)};
        if (input.kind != InputKind::Value) {
            input.slot = next_unit[input.kind]++;
            assert(input.slot < (input.kind == InputKind::Image ? max_images : max_samplers));
            gl.ProgramUniform1i(program, location, static_cast<GLint>(input.slot));
        }
        inputs[std::move(uniform)] = input;
    }
}

} // namespace

GLuint link_program(const GladGLContext& gl, const ProgramSource& source, bool keeps_binary) {
    const GLuint program = gl.CreateProgram();
    const auto give_up = [&](const std::string& message) {
        gl.DeleteProgram(program);
        throw gpu::CompileError{message};
    };
    gl.ProgramParameteri(program, GL_PROGRAM_BINARY_RETRIEVABLE_HINT,
                         keeps_binary ? GL_TRUE : GL_FALSE);
    GLint succeeded = GL_FALSE;
    for (const ShaderSource& stage : source) {
        const GLuint shader = gl.CreateShader(stage_of(stage.path));
        gl.AttachShader(program, shader);
        gl.DeleteShader(shader); // It lasts as long as the program that it is attached to.
        const char* text = stage.text.c_str();
        gl.ShaderSource(shader, 1, &text, nullptr);
        gl.CompileShader(shader);
        gl.GetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
        if (succeeded == GL_FALSE) {
            give_up(fmt::format("the driver cannot compile {}: {}", stage.path,
                                log_of(shader, gl.GetShaderInfoLog)));
        }
    }
    gl.LinkProgram(program);
    gl.GetProgramiv(program, GL_LINK_STATUS, &succeeded);
    if (succeeded == GL_FALSE) {
        give_up(fmt::format("the driver cannot link {}: {}", source.back().path,
                            log_of(program, gl.GetProgramInfoLog)));
    }
    return program;
}

std::string program_binary(const GladGLContext& gl, GLuint program) {
    GLint length = 0;
    gl.GetProgramiv(program, GL_PROGRAM_BINARY_LENGTH, &length);
    if (length == 0) {
        return {};
    }
    GLenum format = 0;
    std::string binary(sizeof format + static_cast<std::size_t>(length), '\0');
    gl.GetProgramBinary(program, length, nullptr, &format, &binary[sizeof format]);
    std::memcpy(binary.data(), &format, sizeof format);
    return binary;
}

GLuint load_program_binary(const GladGLContext& gl, std::string_view binary) {
    GLenum format = 0;
    if (binary.size() <= sizeof format) {
        return 0;
    }
    std::memcpy(&format, binary.data(), sizeof format);
    binary.remove_prefix(sizeof format);
    const GLuint program = gl.CreateProgram();
    gl.ProgramBinary(program, format, binary.data(), static_cast<GLsizei>(binary.size()));
    GLint linked = GL_FALSE;
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        gl.DeleteProgram(program);
        return 0;
    }
    return program;
}

gpu::ProgramInputs assign_bindings(const GladGLContext& gl, GLuint program) {
    gpu::ProgramInputs inputs;
    assign_block_bindings(gl, program, GL_SHADER_STORAGE_BLOCK, inputs);
    assign_block_bindings(gl, program, GL_UNIFORM_BLOCK, inputs);
    assign_uniform_units(gl, program, inputs);
    return inputs;
}

} // namespace mote::gl
