#include "headless/checks/linked_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace mote::checks {
namespace {

std::string source_of(const GladGLContext& gl, GLuint program) {
    std::array<GLuint, 3> shaders{};
    GLsizei count = 0;
    gl.GetAttachedShaders(program, shaders.size(), &count, shaders.data());
    std::string all;
    for (const GLuint shader : std::span{shaders.data(), static_cast<std::size_t>(count)}) {
        GLint length = 0;
        gl.GetShaderiv(shader, GL_SHADER_SOURCE_LENGTH, &length);
        std::string source(static_cast<std::size_t>(length), '\0');
        gl.GetShaderSource(shader, length, nullptr, source.data());
        all += source;
    }
    return all;
}

/// Returns whether a storage block is one array, which the source uses only in atomic functions.
bool has_only_atomics(std::string_view source, const std::string& block) {
    const std::size_t start = source.find("buffer " + block + " ");
    const std::size_t end = source.find('}', start);
    const std::size_t brackets = source.find("[];", start);
    if (brackets > end || source.find(';', start) < brackets) {
        return false;
    }
    const std::size_t name = source.rfind(' ', brackets) + 1;
    const std::string_view element = source.substr(name, brackets + 1 - name);
    for (std::size_t at = source.find(element, end); at < source.size();
         at = source.find(element, at + 1)) {
        const std::string_view before = source.substr(0, at);
        if (!before.ends_with('_') && !before.ends_with("atomicAdd(") &&
            !before.ends_with("atomicMax(") && !before.ends_with("atomicOr(")) {
            return false;
        }
    }
    return true;
}

} // namespace

LinkedProgram::LinkedProgram(const GladGLContext& gl, GLuint program) : gl_(&gl) {
    const std::string source = source_of(gl, program);
    for (const GLenum interface :
         std::array<GLenum, 3>{GL_SHADER_STORAGE_BLOCK, GL_UNIFORM_BLOCK, GL_UNIFORM}) {
        add_resources(program, interface, source);
    }
    check_counts();
    if (source.find("local_size_x") != std::string::npos) {
        std::array<GLint, 3> size{};
        gl.GetProgramiv(program, GL_COMPUTE_WORK_GROUP_SIZE, size.data());
        if (size[0] * size[1] * size[2] > guaranteed::threads) {
            excesses_.emplace_back("a work group has too many threads");
        }
    }
}

void LinkedProgram::add_resources(GLuint program, GLenum interface, const std::string& source) {
    GLint count = 0;
    gl_->GetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        const auto ask = [&](GLenum property) {
            GLint value = 0;
            gl_->GetProgramResourceiv(program, interface, index, 1, &property, 1, nullptr, &value);
            return value;
        };
        std::array<char, 256> characters{};
        gl_->GetProgramResourceName(program, interface, index, characters.size(), nullptr,
                                    characters.data());
        const std::string name = characters.data();

        Kind kind = interface == GL_UNIFORM_BLOCK ? Kind::Uniforms : Kind::Storage;
        GLint binding = 0;
        if (interface != GL_UNIFORM) {
            binding = ask(GL_BUFFER_BINDING);
        } else {
            switch (ask(GL_TYPE)) {
            case GL_UNSIGNED_INT_IMAGE_BUFFER: kind = Kind::Image; break;
            case GL_INT_SAMPLER_BUFFER:
            case GL_UNSIGNED_INT_SAMPLER_BUFFER: kind = Kind::BufferSampler; break;
            case GL_SAMPLER_2D:
            case GL_SAMPLER_2D_ARRAY: kind = Kind::Sampler; break;
            default: continue;
            }
            gl_->GetUniformiv(program, ask(GL_LOCATION), &binding);
        }
        const bool writes = kind == Kind::Storage &&
                            source.find("readonly buffer " + name + " ") == std::string::npos;
        resources_.push_back({name, kind, static_cast<GLuint>(binding), writes,
                              writes && has_only_atomics(source, name)});

        if ((kind == Kind::Storage || kind == Kind::Image) &&
            ask(GL_REFERENCED_BY_VERTEX_SHADER) + ask(GL_REFERENCED_BY_GEOMETRY_SHADER) > 0) {
            excesses_.push_back(name +
                                " is a storage block or an image in a vertex or geometry shader");
        } else if (kind == Kind::Uniforms &&
                   ask(GL_BUFFER_DATA_SIZE) > guaranteed::uniform_block_bytes) {
            excesses_.push_back(name + " is too large a uniform block");
        }
    }
}

void LinkedProgram::check_counts() {
    struct Allowance {
        Kind first, second;
        std::ptrdiff_t max_count;
        const char* what;
    };
    for (const Allowance& allowed :
         {Allowance{Kind::Storage, Kind::Image, 8, "storage blocks and images"},
          {Kind::Uniforms, Kind::Uniforms, 12, "uniform blocks"},
          {Kind::Sampler, Kind::BufferSampler, 16, "samplers"}}) {
        const auto count = std::ranges::count_if(resources_, [&](const Resource& one) {
            return one.kind == allowed.first || one.kind == allowed.second;
        });
        if (count > allowed.max_count) {
            excesses_.push_back(fmt::format("a program has {} {}, and {} are guaranteed", count,
                                            allowed.what, allowed.max_count));
        }
    }
}

GLint LinkedProgram::bound(GLenum what, GLuint index) const {
    GLint value = 0;
    gl_->GetIntegeri_v(what, index, &value);
    return value;
}

GLuint LinkedProgram::buffer_under(GLint texture) const {
    GLint buffer = 0;
    if (texture != 0) {
        gl_->GetTextureLevelParameteriv(static_cast<GLuint>(texture), 0,
                                        GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &buffer);
    }
    return static_cast<GLuint>(buffer);
}

bool LinkedProgram::is_drawn_to(GLint texture) const {
    GLint framebuffer = 0;
    gl_->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    const auto ask = [&](GLenum attachment, GLenum property) {
        GLint value = 0;
        gl_->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, property, &value);
        return value;
    };
    return framebuffer != 0 &&
           std::ranges::any_of(
               std::array<GLenum, 2>{GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT},
               [&](GLenum attachment) {
                   return ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE &&
                          ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) == texture;
               });
}

std::vector<BufferUse> LinkedProgram::uses(bool draws, std::vector<std::string>& errors) const {
    std::vector<BufferUse> all;
    for (const auto& [name, kind, binding, writes, only_atomics] : resources_) {
        const auto block = [&, at = binding](GLenum what) {
            return static_cast<GLuint>(bound(what, at));
        };
        switch (kind) {
        case Kind::Storage:
            all.push_back({name, block(GL_SHADER_STORAGE_BUFFER_BINDING),
                           GL_SHADER_STORAGE_BARRIER_BIT, writes, only_atomics});
            break;
        case Kind::Uniforms:
            all.push_back({name, block(GL_UNIFORM_BUFFER_BINDING), GL_UNIFORM_BARRIER_BIT, false});
            break;
        case Kind::Image:
            all.push_back({name, buffer_under(bound(GL_IMAGE_BINDING_NAME, binding)),
                           GL_SHADER_IMAGE_ACCESS_BARRIER_BIT,
                           bound(GL_IMAGE_BINDING_ACCESS, binding) != GL_READ_ONLY});
            break;
        case Kind::BufferSampler:
            all.push_back({name, buffer_under(bound(GL_TEXTURE_BINDING_BUFFER, binding)),
                           GL_TEXTURE_FETCH_BARRIER_BIT, false});
            break;
        case Kind::Sampler:
            if (draws && is_drawn_to(bound(GL_TEXTURE_BINDING_2D, binding))) {
                errors.push_back(name + " is sampled while it is drawn to");
            }
        }
        if (GLint64 bytes = 0; kind == Kind::Storage && all.back().buffer != 0) {
            gl_->GetNamedBufferParameteri64v(all.back().buffer, GL_BUFFER_SIZE, &bytes);
            if (bytes > guaranteed::storage_block_bytes) {
                errors.push_back(name + " is too large a storage block");
            }
        }
    }
    return all;
}

} // namespace mote::checks
