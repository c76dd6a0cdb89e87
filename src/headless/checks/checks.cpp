#include "headless/checks/checks.hpp"

#include "headless/checks/linked_program.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <string_view>
#include <utility>

namespace mote::checks {
namespace {

/// OpenGL's functions carry no pointer of ours, so this is global.
struct Watch {
    GLADloadfunc loader = nullptr;
    GladGLContext real{};
    Hazards hazards;
    std::map<GLuint, LinkedProgram> programs;
    std::optional<std::size_t> allocations_left;
    bool out_of_memory = false;
    GLuint highest_name = 0;
    Reporter report = [](const std::string& fault) {
        static_cast<void>(std::fputs(("mote: OpenGL check: " + fault + '\n').c_str(), stderr));
        std::abort();
    };
};

Watch& watch() {
    static Watch one;
    return one;
}

const GladGLContext& real() {
    return watch().real;
}

GLuint current(GLenum what) {
    GLint name = 0;
    real().GetIntegerv(what, &name);
    return static_cast<GLuint>(name);
}

void check_barriers(const std::vector<BufferUse>& uses) {
    for (const std::string& name : watch().hazards.command(uses)) {
        watch().report(name + " is used without the barrier that it needs");
    }
}

void check_update(GLuint buffer) {
    check_barriers({{"a buffer that is copied, cleared, written or read", buffer,
                     GL_BUFFER_UPDATE_BARRIER_BIT, false}});
}

/// `indirect` is the binding of the buffer that holds the command, if one does.
void check_command(bool draws, std::optional<GLenum> indirect = {}) {
    const GLuint name = current(GL_CURRENT_PROGRAM);
    const auto [program, fresh] = watch().programs.try_emplace(name, real(), name);
    std::vector<std::string> faults =
        fresh ? program->second.excesses() : std::vector<std::string>{};
    std::vector<BufferUse> uses = program->second.uses(draws, faults);
    if (indirect) {
        uses.push_back({"an indirect command", current(*indirect), GL_COMMAND_BARRIER_BIT, false});
    }
    std::ranges::for_each(faults, watch().report);
    check_barriers(uses);
}

void check_groups(const std::array<GLuint, 3>& groups) {
    if (std::ranges::max(groups) > guaranteed::work_groups) {
        watch().report("a dispatch has too many work groups in one dimension");
    }
}

bool can_allocate(GLuint name) {
    watch().highest_name = std::max(watch().highest_name, name);
    std::optional<std::size_t>& left = watch().allocations_left;
    watch().out_of_memory = left == 0U;
    left = left > 0U ? *left - 1 : left;
    return !watch().out_of_memory;
}

void scramble_texture(GLuint texture, GLenum format) {
    constexpr std::array<float, 4> garbage{7e3F, -3, std::numeric_limits<float>::quiet_NaN(), 0.3F};
    real().ClearTexImage(texture, 0, format == GL_DEPTH_COMPONENT32F ? GL_DEPTH_COMPONENT : GL_RGBA,
                         GL_FLOAT, garbage.data());
}

template <class Function>
GLADapiproc hook(Function function) {
    return reinterpret_cast<GLADapiproc>(+function);
}

using Hooks = std::map<std::string_view, GLADapiproc>;

Hooks command_hooks() {
    return {{"glMemoryBarrier", hook([](GLbitfield bits) {
                 watch().hazards.barrier(bits);
                 real().MemoryBarrier(bits);
             })},
            {"glLinkProgram", hook([](GLuint program) {
                 watch().highest_name = std::max(watch().highest_name, program);
                 watch().programs.erase(program);
                 real().LinkProgram(program);
             })},
            {"glDispatchCompute", hook([](GLuint x, GLuint y, GLuint z) {
                 check_command(false);
                 check_groups({x, y, z});
                 real().DispatchCompute(x, y, z);
             })},
            {"glDispatchComputeIndirect", hook([](GLintptr offset) {
                 check_command(false, GL_DISPATCH_INDIRECT_BUFFER_BINDING);
                 std::array<GLuint, 3> groups{};
                 real().GetBufferSubData(GL_DISPATCH_INDIRECT_BUFFER, offset, sizeof groups,
                                         groups.data());
                 check_groups(groups);
                 real().DispatchComputeIndirect(offset);
             })},
            {"glDrawArrays", hook([](GLenum mode, GLint first, GLsizei count) {
                 check_command(true);
                 real().DrawArrays(mode, first, count);
             })},
            {"glDrawArraysIndirect", hook([](GLenum mode, const void* offset) {
                 check_command(true, GL_DRAW_INDIRECT_BUFFER_BINDING);
                 real().DrawArraysIndirect(mode, offset);
             })}};
}

Hooks update_hooks() {
    return {{"glNamedBufferSubData",
             hook([](GLuint buffer, GLintptr at, GLsizeiptr size, const void* data) {
                 check_update(buffer);
                 real().NamedBufferSubData(buffer, at, size, data);
             })},
            {"glGetNamedBufferSubData",
             hook([](GLuint buffer, GLintptr at, GLsizeiptr size, void* data) {
                 check_update(buffer);
                 real().GetNamedBufferSubData(buffer, at, size, data);
             })},
            {"glClearNamedBufferSubData",
             hook([](GLuint buffer, GLenum stored, GLintptr at, GLsizeiptr size, GLenum format,
                     GLenum type, const void* data) {
                 check_update(buffer);
                 real().ClearNamedBufferSubData(buffer, stored, at, size, format, type, data);
             })},
            {"glCopyNamedBufferSubData",
             hook([](GLuint from, GLuint to, GLintptr from_at, GLintptr to_at, GLsizeiptr size) {
                 check_update(from);
                 check_update(to);
                 real().CopyNamedBufferSubData(from, to, from_at, to_at, size);
             })}};
}

Hooks memory_hooks() {
    return {{"glNamedBufferStorage",
             hook([](GLuint buffer, GLsizeiptr size, const void* data, GLbitfield flags) {
                 watch().hazards.forget(buffer);
                 if (can_allocate(buffer)) {
                     real().NamedBufferStorage(buffer, size, data, flags);
                     constexpr GLuint garbage = 0x7FC0DEAD; // A NaN, and a huge count.
                     if (data == nullptr) {
                         real().ClearNamedBufferData(buffer, GL_R32UI, GL_RED_INTEGER,
                                                     GL_UNSIGNED_INT, &garbage);
                     }
                 }
             })},
            {"glTextureStorage2D",
             hook([](GLuint texture, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
                 if (can_allocate(texture)) {
                     real().TextureStorage2D(texture, levels, format, width, height);
                     scramble_texture(texture, format);
                 }
             })},
            {"glTextureStorage3D", hook([](GLuint texture, GLsizei levels, GLenum format,
                                           GLsizei width, GLsizei height, GLsizei layers) {
                 if (can_allocate(texture)) {
                     real().TextureStorage3D(texture, levels, format, width, height, layers);
                     scramble_texture(texture, format);
                 }
             })},
            {"glGetError", hook([]() -> GLenum {
                 return std::exchange(watch().out_of_memory, false) ? GL_OUT_OF_MEMORY
                                                                    : real().GetError();
             })},
            {"glGetIntegerv", hook([](GLenum name, GLint* value) {
                 real().GetIntegerv(name, value);
                 *value = name == GL_MAX_SHADER_STORAGE_BLOCK_SIZE ? guaranteed::storage_block_bytes
                          : name == GL_MAX_TEXTURE_SIZE            ? guaranteed::texture_side
                          : name == GL_MAX_ARRAY_TEXTURE_LAYERS    ? guaranteed::texture_layers
                                                                   : *value;
             })}};
}

GLADapiproc load(const char* name) {
    static const Hooks hooks = [] {
        Hooks all = command_hooks();
        all.merge(update_hooks());
        all.merge(memory_hooks());
        return all;
    }();
    const auto found = hooks.find(name);
    return found != hooks.end() ? found->second : watch().loader(name);
}

} // namespace

GLADloadfunc wrap(GLADloadfunc real) {
    watch().loader = real;
    gladLoadGLContext(&watch().real, real);
    return load;
}

Reporter report_to(Reporter reporter) {
    return std::exchange(watch().report, std::move(reporter));
}

void allow_allocations(std::optional<std::size_t> count) {
    watch().allocations_left = count;
}

std::size_t live_objects() {
    std::size_t count = 0;
    // Drivers count names up from one. The margin is for the kinds whose making is not watched.
    for (GLuint name = 1; name <= 2 * watch().highest_name; ++name) {
        for (const auto is :
             {real().IsBuffer, real().IsTexture, real().IsFramebuffer, real().IsProgram,
              real().IsShader, real().IsQuery, real().IsSampler, real().IsVertexArray}) {
            count += is(name);
        }
    }
    return count;
}

} // namespace mote::checks
