#include "gl/pass.hpp"

#include "gl/profile.hpp"

#include <glm/mat4x4.hpp>

#include <cassert>

namespace mote::gl {

Pass::Pass(const Program& program) : program_(program), device_(program.device()) {
    device_->UseProgram(program.name());
}

const Program::Input* Pass::supply(std::string_view name) {
    const auto found = program_.inputs().find(name);
    if (found == program_.inputs().end()) {
        return nullptr;
    }
    ++supplied_;
    return &found->second;
}

GLint Pass::location(std::string_view name) {
    const Program::Input* input = supply(name);
    return input == nullptr ? -1 : static_cast<GLint>(input->slot); // OpenGL ignores -1.
}

Pass& Pass::bind(std::string_view name, const Buffer& buffer, Access access) {
    const Program::Input* input = supply(name);
    if (input == nullptr) {
        return *this;
    }
    switch (input->kind) {
    case Program::Kind::StorageBlock:
        device_->BindBufferBase(GL_SHADER_STORAGE_BUFFER, input->slot, buffer.name());
        buffer.declare(Route::Storage, access);
        break;
    case Program::Kind::UniformBlock:
        device_->BindBufferBase(GL_UNIFORM_BUFFER, input->slot, buffer.name());
        buffer.declare(Route::Uniform, access);
        break;
    case Program::Kind::Image:
        // Read-only for a read, so that a write which was not declared cannot work by luck.
        device_->BindImageTexture(input->slot, buffer.texture(), 0, GL_FALSE, 0,
                                  access == Access::Read ? GL_READ_ONLY : GL_READ_WRITE,
                                  buffer.format());
        buffer.declare(Route::Image, access);
        break;
    default:
        assert(input->kind == Program::Kind::Sampler);
        device_->BindTextureUnit(input->slot, buffer.texture());
        buffer.declare(Route::Fetch, access);
    }
    return *this;
}

Pass& Pass::reads(std::string_view name, const Buffer& buffer) {
    return bind(name, buffer, Access::Read);
}

Pass& Pass::writes(std::string_view name, const Buffer& buffer) {
    return bind(name, buffer, Access::Write);
}

Pass& Pass::reads(std::string_view name, const Texture& texture) {
    return reads_texture(name, texture.name());
}

Pass& Pass::reads_texture(std::string_view name, GLuint texture) {
    if (const Program::Input* input = supply(name)) {
        device_->BindTextureUnit(input->slot, texture);
    }
    return *this;
}

Pass& Pass::set(std::string_view name, GLuint value) {
    device_->Uniform1ui(location(name), value);
    return *this;
}

Pass& Pass::set(std::string_view name, float value) {
    device_->Uniform1f(location(name), value);
    return *this;
}

Pass& Pass::set(std::string_view name, const glm::vec2& value) {
    device_->Uniform2f(location(name), value.x, value.y);
    return *this;
}

Pass& Pass::set(std::string_view name, const glm::vec3& value) {
    device_->Uniform3f(location(name), value.x, value.y, value.z);
    return *this;
}

Pass& Pass::set(std::string_view name, const glm::vec4& value) {
    device_->Uniform4f(location(name), value.x, value.y, value.z, value.w);
    return *this;
}

Pass& Pass::set(std::string_view name, const glm::mat4& value) {
    device_->UniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    return *this;
}

void Pass::begin() {
    // Drivers differ in how much unused input they leave out, so only a debug context minds.
    assert((supplied_ == program_.inputs().size() || !device_.is_debug()) &&
           "a pass left an input of its program unbound");
    device_.issue_barriers();
    if (device_.profile != nullptr) {
        device_.profile->begin_pass();
    }
}

void Pass::end() const {
    if (device_.profile != nullptr) {
        device_.profile->end_pass(program_.label());
    }
}

void Pass::begin_drawing(const Window& window, Blend blend) {
    begin();
    // Only the first viewport and draw buffer are set, so that a host's others stay as they are.
    const glm::vec4 viewport{window.origin, window.size};
    device_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, window.framebuffer);
    device_->ViewportIndexedfv(0, &viewport.x);
    device_.bind_empty_vertex_array();
    (blend == Blend::Nearest ? device_->Enable : device_->Disable)(GL_DEPTH_TEST);
    device_->DepthFunc(GL_LEQUAL);
    (blend >= Blend::Add ? device_->Enablei : device_->Disablei)(GL_BLEND, 0);
    const GLenum own = blend == Blend::ByAlpha    ? GL_SRC_ALPHA
                       : blend == Blend::Multiply ? GL_DST_COLOR
                                                  : GL_ONE;
    device_->BlendFunci(0, own, blend == Blend::Add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
}

void Pass::dispatch(GLuint groups) {
    begin();
    device_->DispatchCompute(groups, 1, 1);
    end();
}

void Pass::dispatch(const Buffer& command) {
    command.declare(Route::Command, Access::Read);
    begin();
    device_->BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, command.name());
    device_->DispatchComputeIndirect(0);
    end();
}

void Pass::draw(GLenum primitive, const Target& target, Blend blend, const Buffer& command) {
    command.declare(Route::Command, Access::Read);
    begin_drawing(target.window(blend == Blend::Nearest), blend);
    device_->BindBuffer(GL_DRAW_INDIRECT_BUFFER, command.name());
    device_->DrawArraysIndirect(primitive, nullptr);
    end();
}

void Pass::draw_screen(const Window& window, Blend blend) {
    begin_drawing(window, blend);
    device_->DrawArrays(GL_TRIANGLES, 0, 3);
    end();
}

} // namespace mote::gl
