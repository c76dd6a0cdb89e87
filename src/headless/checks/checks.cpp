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

/// OpenGL's functions take no user pointer, so this state is global.
struct LayerState {
    GLADloadfunc loader = nullptr;
    GladGLContext real{};
    Hazards hazards;
    std::map<GLuint, LinkedProgram> programs;
    std::optional<std::size_t> allocations_left;
    bool out_of_memory = false;
    GLuint highest_name = 0;
    std::uint64_t frame = 0;
    std::uint64_t fence_delay = 0;
    std::map<GLsync, std::uint64_t> fence_frames;
    Reporter report = [](const std::string& error) {
        static_cast<void>(std::fputs(("mote: OpenGL check: " + error + '\n').c_str(), stderr));
        std::abort();
    };
};

LayerState& layer_state() {
    static LayerState one;
    return one;
}

const GladGLContext& real() {
    return layer_state().real;
}

GLuint current(GLenum what) {
    GLint name = 0;
    real().GetIntegerv(what, &name);
    return static_cast<GLuint>(name);
}

void check_barriers(const std::vector<BufferUse>& uses) {
    for (const std::string& name : layer_state().hazards.command(uses)) {
        layer_state().report(name + " is used without the barrier that it needs");
    }
}

void check_update(GLuint buffer) {
    check_barriers({{"a buffer that is copied, cleared, written or read", buffer,
                     GL_BUFFER_UPDATE_BARRIER_BIT, false}});
}

/// `indirect` is the binding of the buffer that holds the command, if one does.
void check_command(bool draws, std::optional<GLenum> indirect = {}) {
    const GLuint name = current(GL_CURRENT_PROGRAM);
    const auto [program, inserted] = layer_state().programs.try_emplace(name, real(), name);
    std::vector<std::string> errors =
        inserted ? program->second.excesses() : std::vector<std::string>{};
    std::vector<BufferUse> uses = program->second.uses(draws, errors);
    if (indirect) {
        uses.push_back({"an indirect command", current(*indirect), GL_COMMAND_BARRIER_BIT, false});
    }
    std::ranges::for_each(errors, layer_state().report);
    check_barriers(uses);
}

void check_groups(const std::array<GLuint, 3>& groups) {
    if (std::ranges::max(groups) > guaranteed::work_groups) {
        layer_state().report("a dispatch has too many work groups in one dimension");
    }
}

bool can_allocate(GLuint name) {
    layer_state().highest_name = std::max(layer_state().highest_name, name);
    std::optional<std::size_t>& left = layer_state().allocations_left;
    layer_state().out_of_memory = left == 0U;
    left = left > 0U ? *left - 1 : left;
    return !layer_state().out_of_memory;
}

void scramble_texture(GLuint texture, GLenum format) {
    constexpr std::array<float, 4> garbage{7e3F, -3, std::numeric_limits<float>::quiet_NaN(), 0.3F};
    GLint compressed = GL_FALSE;
    real().GetTextureLevelParameteriv(texture, 0, GL_TEXTURE_COMPRESSED, &compressed);
    if (compressed == GL_TRUE) {
        return; // OpenGL cannot clear it.
    }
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
                 layer_state().hazards.barrier(bits);
                 real().MemoryBarrier(bits);
             })},
            {"glLinkProgram", hook([](GLuint program) {
                 layer_state().highest_name = std::max(layer_state().highest_name, program);
                 layer_state().programs.erase(program);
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
            {"glMultiDrawArraysIndirect",
             hook([](GLenum mode, const void* offset, GLsizei count, GLsizei stride) {
                 check_command(true, GL_DRAW_INDIRECT_BUFFER_BINDING);
                 real().MultiDrawArraysIndirect(mode, offset, count, stride);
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
    return {
        {"glDeleteBuffers", hook([](GLsizei count, const GLuint* buffers) {
             std::for_each_n(buffers, count, [](GLuint one) { layer_state().hazards.forget(one); });
             real().DeleteBuffers(count, buffers);
         })},
        {"glNamedBufferStorage",
         hook([](GLuint buffer, GLsizeiptr size, const void* data, GLbitfield flags) {
             if (can_allocate(buffer)) {
                 real().NamedBufferStorage(buffer, size, data, flags);
                 constexpr GLuint garbage = 0x7FC0DEAD; // A NaN, and a huge count.
                 if (data == nullptr) {
                     real().ClearNamedBufferData(buffer, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT,
                                                 &garbage);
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
        {"glTextureStorage3D", hook([](GLuint texture, GLsizei levels, GLenum format, GLsizei width,
                                       GLsizei height, GLsizei layers) {
             if (can_allocate(texture)) {
                 real().TextureStorage3D(texture, levels, format, width, height, layers);
                 scramble_texture(texture, format);
             }
         })},
        {"glGetError", hook([]() -> GLenum {
             return std::exchange(layer_state().out_of_memory, false) ? GL_OUT_OF_MEMORY
                                                                      : real().GetError();
         })},
        {"glGetIntegerv", hook([](GLenum name, GLint* value) {
             real().GetIntegerv(name, value);
             // A program that is loaded as a binary has no source to check.
             *value = name == GL_NUM_PROGRAM_BINARY_FORMATS      ? 0
                      : name == GL_MAX_SHADER_STORAGE_BLOCK_SIZE ? guaranteed::storage_block_bytes
                      : name == GL_MAX_TEXTURE_SIZE              ? guaranteed::texture_side
                      : name == GL_MAX_ARRAY_TEXTURE_LAYERS      ? guaranteed::texture_layers
                                                                 : *value;
         })}};
}

Hooks fence_hooks() {
    return {
        {"glFenceSync", hook([](GLenum condition, GLbitfield flags) {
             GLsync fence = real().FenceSync(condition, flags);
             layer_state().fence_frames[fence] = layer_state().frame;
             return fence;
         })},
        {"glDeleteSync", hook([](GLsync fence) {
             layer_state().fence_frames.erase(fence);
             real().DeleteSync(fence);
         })},
        {"glClientWaitSync", hook([](GLsync fence, GLbitfield flags, GLuint64 timeout) -> GLenum {
             const LayerState& state = layer_state();
             return state.frame - state.fence_frames.at(fence) < state.fence_delay
                        ? GL_TIMEOUT_EXPIRED
                        : real().ClientWaitSync(fence, flags, timeout);
         })}};
}

GLADapiproc load(const char* name) {
    static const Hooks hooks = [] {
        Hooks all = command_hooks();
        all.merge(update_hooks());
        all.merge(memory_hooks());
        all.merge(fence_hooks());
        return all;
    }();
    const auto found = hooks.find(name);
    return found != hooks.end() ? found->second : layer_state().loader(name);
}

} // namespace

GLADloadfunc wrap(GLADloadfunc real) {
    layer_state().loader = real;
    gladLoadGLContext(&layer_state().real, real);
    return load;
}

GLADloadfunc unwrapped() {
    return layer_state().loader;
}

Reporter report_to(Reporter reporter) {
    return std::exchange(layer_state().report, std::move(reporter));
}

void allow_allocations(std::optional<std::size_t> count) {
    layer_state().allocations_left = count;
}

void delay_fences(std::size_t frames) {
    layer_state().fence_delay = frames;
}

void end_frame() {
    ++layer_state().frame;
}

std::size_t live_objects() {
    std::size_t count = 0;
    // Drivers number objects upward from one. The margin covers the kinds whose creation is not
    // hooked.
    for (GLuint name = 1; name <= 2 * layer_state().highest_name; ++name) {
        for (const auto is :
             {real().IsBuffer, real().IsTexture, real().IsFramebuffer, real().IsProgram,
              real().IsShader, real().IsQuery, real().IsSampler, real().IsVertexArray}) {
            count += is(name);
        }
    }
    return count;
}

} // namespace mote::checks
