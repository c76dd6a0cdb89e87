#include "render/canvas.hpp"

#include "compiler/glsl.hpp"

#include <algorithm>

namespace mote {

Canvas::Canvas(gl::Device& device, glm::ivec2 size)
    : light_(device, gl::Pixel::Float, size),
      splat_sums_(device, gl::Texel::Uvec3,
                  static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)),
      bloom_(device, size), picture_(device, gl::Pixel::Byte, size),
      stage_(device.program(assemble({"screen.vert", "draw/stage.frag"}))),
      resolve_(device.program(assemble({"screen.vert", "draw/resolve.frag"}))),
      resolve_one_hue_(
          device.program(assemble({"screen.vert", "draw/resolve.frag"}, {}, "ONE_HUE"))),
      tone_map_(device.program(assemble({"screen.vert", "post/tone_map.frag"}))) {
    if (splat_sums_.bytes() >
        static_cast<std::size_t>(device.limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE))) {
        throw gl::DeviceError("the picture has more pixels than the driver's storage blocks hold");
    }
}

void Canvas::begin(const View& view, Backdrop backdrop) const {
    if (backdrop == Backdrop::Black) {
        light_.clear_to_black();
        return;
    }
    gl::Pass{stage_}
        .set("clip_to_world", view.clip_to_world)
        .set("grid_reach", std::max(1.2F * view.subject_distance, 2.0F))
        .set("grid_strength", backdrop == Backdrop::SkyAndGrid ? 1.0F : 0.0F)
        .draw_screen(light_, gl::Blend::Replace);
}

void Canvas::resolve_splats(const std::optional<glm::vec3>& hue) const {
    gl::Pass{hue ? resolve_one_hue_ : resolve_}
        .set("hue", hue.value_or(glm::vec3{1}))
        .reads("sums", splat_sums_)
        .set("width", static_cast<GLuint>(size().x))
        .draw_screen(light_, gl::Blend::Add);
    splat_sums_.clear();
}

const gl::Target& Canvas::develop() const {
    const gl::Texture& bloom = bloom_.blur(light_.texture());
    gl::Pass{tone_map_}
        .reads("light", light_.texture())
        .reads("bloom", bloom)
        .draw_screen(picture_, gl::Blend::Replace);
    return picture_;
}

} // namespace mote
