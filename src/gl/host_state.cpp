#include "gl/host_state.hpp"

#include "gl/program.hpp"

#include <algorithm>
#include <array>

namespace mote::gl {

HostState::HostState(Device& device) : gl_(*device.operator->()) {
    keep_bindings();
    keep_indexed_buffers(GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING,
                         GL_SHADER_STORAGE_BUFFER_START, GL_SHADER_STORAGE_BUFFER_SIZE);
    keep_indexed_buffers(GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START,
                         GL_UNIFORM_BUFFER_SIZE);
    keep_units();
    reset_switches();
    reset_output();
    reset_pixel_store();
}

HostState::~HostState() {
    std::for_each(undoing_.rbegin(), undoing_.rend(), [](const auto& undo) { undo(); });
}

GLuint HostState::number(GLenum name) const {
    std::array<GLint, 4> values{}; // Some old names give more than one.
    gl_.GetIntegerv(name, values.data());
    return static_cast<GLuint>(values[0]);
}

GLuint HostState::number(GLenum name, GLuint index) const {
    GLint value = 0;
    gl_.GetIntegeri_v(name, index, &value);
    return static_cast<GLuint>(value);
}

void HostState::keep_bindings() {
    // A program that was deleted while in use is gone once Mote has used another.
    undoing_.emplace_back([this, name = number(GL_CURRENT_PROGRAM)] {
        gl_.UseProgram(gl_.IsProgram(name) == GL_TRUE ? name : 0);
    });
    undoing_.emplace_back(std::bind_front(gl_.BindVertexArray, number(GL_VERTEX_ARRAY_BINDING)));
    undoing_.emplace_back(std::bind_front(gl_.BindFramebuffer, GLenum{GL_DRAW_FRAMEBUFFER},
                                          number(GL_DRAW_FRAMEBUFFER_BINDING)));
    constexpr std::array<std::pair<GLenum, GLenum>, 6> buffers{
        {{GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING},
         {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
         {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING},
         {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
         {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
         {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING}}};
    for (const auto& [target, binding] : buffers) {
        undoing_.emplace_back(std::bind_front(gl_.BindBuffer, target, number(binding)));
        gl_.BindBuffer(target, 0);
    }
}

void HostState::keep_indexed_buffers(GLenum target, GLenum binding, GLenum start, GLenum size) {
    for (GLuint index = 0; index < most_blocks; ++index) {
        std::array<GLint64, 2> range{};
        const GLuint name = number(binding, index);
        if (name != 0) {
            gl_.GetInteger64i_v(start, index, &range[0]);
            gl_.GetInteger64i_v(size, index, &range[1]);
        }
        undoing_.emplace_back([this, target, index, name, range] {
            range[1] == 0 ? gl_.BindBufferBase(target, index, name)
                          : gl_.BindBufferRange(target, index, name, range[0], range[1]);
        });
    }
}

void HostState::keep_units() {
    undoing_.emplace_back(std::bind_front(gl_.ActiveTexture, number(GL_ACTIVE_TEXTURE)));
    for (GLuint unit = 0; unit < most_samplers; ++unit) {
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        undoing_.emplace_back([this, unit, plain = number(GL_TEXTURE_BINDING_2D),
                               array = number(GL_TEXTURE_BINDING_2D_ARRAY),
                               buffer = number(GL_TEXTURE_BINDING_BUFFER),
                               sampler = number(GL_SAMPLER_BINDING)] {
            gl_.ActiveTexture(GL_TEXTURE0 + unit);
            gl_.BindTexture(GL_TEXTURE_2D, plain);
            gl_.BindTexture(GL_TEXTURE_2D_ARRAY, array);
            gl_.BindTexture(GL_TEXTURE_BUFFER, buffer);
            gl_.BindSampler(unit, sampler);
        });
        gl_.BindSampler(unit, 0);
    }
    for (GLuint unit = 0; unit < most_images; ++unit) {
        undoing_.emplace_back(std::bind_front(
            gl_.BindImageTexture, unit, number(GL_IMAGE_BINDING_NAME, unit),
            static_cast<GLint>(number(GL_IMAGE_BINDING_LEVEL, unit)),
            static_cast<GLboolean>(number(GL_IMAGE_BINDING_LAYERED, unit)),
            static_cast<GLint>(number(GL_IMAGE_BINDING_LAYER, unit)),
            number(GL_IMAGE_BINDING_ACCESS, unit), number(GL_IMAGE_BINDING_FORMAT, unit)));
    }
}

void HostState::reset_switches() {
    std::vector<GLenum> switches{
        GL_COLOR_LOGIC_OP,      GL_CULL_FACE,          GL_DEPTH_CLAMP,
        GL_DEPTH_TEST,          GL_FRAMEBUFFER_SRGB,   GL_POLYGON_OFFSET_FILL,
        GL_POLYGON_SMOOTH,      GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE,    GL_SAMPLE_MASK,
        GL_STENCIL_TEST};
    constexpr GLenum clip_distances = 8;
    for (GLenum index = 0; index < clip_distances; ++index) {
        switches.push_back(GL_CLIP_DISTANCE0 + index);
    }
    for (const GLenum name : switches) {
        undoing_.emplace_back(
            std::bind_front(gl_.IsEnabled(name) == GL_TRUE ? gl_.Enable : gl_.Disable, name));
        gl_.Disable(name);
    }
    for (const GLenum name : std::array<GLenum, 2>{GL_BLEND, GL_SCISSOR_TEST}) {
        undoing_.emplace_back(std::bind_front(
            gl_.IsEnabledi(name, 0) == GL_TRUE ? gl_.Enablei : gl_.Disablei, name, 0U));
        gl_.Disablei(name, 0);
    }
}

void HostState::reset_output() {
    std::array<GLfloat, 4> viewport{};
    std::array<GLdouble, 2> depths{};
    gl_.GetFloati_v(GL_VIEWPORT, 0, viewport.data());
    gl_.GetDoublei_v(GL_DEPTH_RANGE, 0, depths.data());
    undoing_.insert(
        undoing_.end(),
        {[this, viewport] { gl_.ViewportIndexedfv(0, viewport.data()); },
         std::bind_front(gl_.DepthRangeIndexed, 0U, depths[0], depths[1]),
         std::bind_front(gl_.DepthFunc, number(GL_DEPTH_FUNC)),
         std::bind_front(gl_.DepthMask, static_cast<GLboolean>(number(GL_DEPTH_WRITEMASK))),
         std::bind_front(gl_.FrontFace, number(GL_FRONT_FACE)),
         std::bind_front(gl_.PolygonMode, GLenum{GL_FRONT_AND_BACK}, number(GL_POLYGON_MODE)),
         std::bind_front(gl_.ClipControl, number(GL_CLIP_ORIGIN), number(GL_CLIP_DEPTH_MODE)),
         std::bind_front(gl_.BlendEquationSeparatei, 0U, number(GL_BLEND_EQUATION_RGB, 0),
                         number(GL_BLEND_EQUATION_ALPHA, 0)),
         std::bind_front(gl_.BlendFuncSeparatei, 0U, number(GL_BLEND_SRC_RGB, 0),
                         number(GL_BLEND_DST_RGB, 0), number(GL_BLEND_SRC_ALPHA, 0),
                         number(GL_BLEND_DST_ALPHA, 0))});
    gl_.DepthRangeIndexed(0, 0, 1);
    gl_.DepthMask(GL_TRUE);
    gl_.FrontFace(GL_CCW);
    gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    gl_.ClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    gl_.BlendEquationi(0, GL_FUNC_ADD);

    // Of a host's several draw buffers, only the first is Mote's to write.
    constexpr GLuint draw_buffers = 8;
    for (GLuint index = 0; index < draw_buffers; ++index) {
        std::array<GLboolean, 4> mask{};
        gl_.GetBooleani_v(GL_COLOR_WRITEMASK, index, mask.data());
        undoing_.emplace_back(
            std::bind_front(gl_.ColorMaski, index, mask[0], mask[1], mask[2], mask[3]));
        const GLboolean open = index == 0 ? GL_TRUE : GL_FALSE;
        gl_.ColorMaski(index, open, open, open, open);
    }
}

void HostState::reset_pixel_store() {
    for (const GLenum name :
         std::array<GLenum, 7>{GL_UNPACK_ALIGNMENT, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_ROW_LENGTH,
                               GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                               GL_UNPACK_SWAP_BYTES}) {
        undoing_.emplace_back(
            std::bind_front(gl_.PixelStorei, name, static_cast<GLint>(number(name))));
        gl_.PixelStorei(name, name == GL_UNPACK_ALIGNMENT ? 4 : 0);
    }
}

} // namespace mote::gl
