#include "render/host_frame.hpp"

#include "compiler/glsl.hpp"

namespace mote {

HostFrame::HostFrame(gl::Device& device)
    : device_(device),
      take_depth_(device.program(assemble({"screen.vert", "host/take_depth.frag"}))),
      put_(device.program(assemble({"screen.vert", "host/put.frag"}))),
      sampler_(device, gl::Object::Kind::Sampler) {
    device->SamplerParameteri(sampler_.name(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    device->SamplerParameteri(sampler_.name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void HostFrame::take_depth(const HostDepth& depth, const gl::Window& window,
                           const Canvas& canvas) const {
    const GLuint unit = take_depth_.inputs().at("depth").slot;
    device_->BindSampler(unit, sampler_.name());
    gl::Pass{take_depth_}
        .reads_texture("depth", depth.texture)
        .set("origin", glm::vec2{window.origin})
        .set("screen_size", glm::vec2{window.size})
        .set("from_window", depth.window_to_camera)
        .draw_screen(canvas.light_with_depth(), gl::Blend::Nearest);
    device_->BindSampler(unit, 0);
}

void HostFrame::take_light(const gl::Window& window, const Canvas& canvas) const {
    const glm::ivec2 end = window.origin + window.size;
    device_->BlitNamedFramebuffer(window.framebuffer, canvas.light().window(false).framebuffer,
                                  window.origin.x, window.origin.y, end.x, end.y, 0, 0,
                                  window.size.x, window.size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void HostFrame::put_light(const Canvas& canvas, const gl::Window& window) const {
    put(canvas.distorted_light().texture(), window);
}

void HostFrame::put(const gl::Texture& picture, const gl::Window& window) const {
    gl::Pass{put_}
        .reads("picture", picture)
        .set("origin", glm::vec2{window.origin})
        .draw_screen(window, gl::Blend::Replace);
}

} // namespace mote
