#pragma once

#include "gl/buffer.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"

#include <glm/fwd.hpp>

#include <string_view>

namespace mote::gl {

enum class Blend {
    Replace,
    Nearest, ///< Replaces what is further, by the target's depth.
    Add,
    ByAlpha,
    Over, ///< For premultiplied colour, as is Multiply.
    Multiply,
};

/// One run of a program. Name everything that it reads and writes, then dispatch or draw: the
/// bindings and barriers follow from that. Names that the program does not use are passed over,
/// and leaving out one that it does use is a bug.
class Pass {
public:
    explicit Pass(const Program& program);

    Pass& reads(std::string_view name, const Buffer& buffer);
    Pass& writes(std::string_view name, const Buffer& buffer);
    Pass& reads(std::string_view name, const Texture& texture);
    Pass& reads_texture(std::string_view name, GLuint texture);

    Pass& set(std::string_view name, GLuint value);
    Pass& set(std::string_view name, float value);
    Pass& set(std::string_view name, const glm::vec2& value);
    Pass& set(std::string_view name, const glm::vec3& value);
    Pass& set(std::string_view name, const glm::vec4& value);
    Pass& set(std::string_view name, const glm::mat4& value);

    void dispatch(GLuint groups);
    /// The group counts are the first words of `command`.
    void dispatch(const Buffer& command);
    void draw(GLenum primitive, const Target& target, Blend blend, const Buffer& command);
    /// For programs that begin with screen.vert.
    void draw_screen(const Window& window, Blend blend);
    void draw_screen(const Target& target, Blend blend) {
        draw_screen(target.window(blend == Blend::Nearest), blend);
    }

private:
    const Program::Input* supply(std::string_view name);
    GLint location(std::string_view name);
    Pass& bind(std::string_view name, const Buffer& buffer, Access access);
    void begin();
    void end() const;
    void begin_drawing(const Window& window, Blend blend);

    const Program& program_;
    Device& device_;
    std::size_t supplied_ = 0;
};

} // namespace mote::gl
