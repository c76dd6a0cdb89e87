#include "render/canvas.hpp"

#include "compiler/glsl.hpp"

#include <cmath>
#include <utility>

namespace mote {

Canvas::Canvas(gl::Device& device, glm::ivec2 size)
    : light_(device, gl::Pixel::Float, size),
      splat_sums_(device, gl::Texel::Uvec3,
                  static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)),
      bloom_(device, size), picture_(device, gl::Pixel::Byte, size),
      white_(device, gl::Pixel::Byte, {1, 1}),
      resolve_(device.program(assemble({"screen.vert", "draw/resolve.frag"}))),
      resolve_one_hue_(
          device.program(assemble({"screen.vert", "draw/resolve.frag"}, {}, "ONE_HUE"))),
      tone_map_(device.program(assemble({"screen.vert", "post/tone_map.frag"}))),
      distort_(device.program(assemble({"screen.vert", "post/distort.frag"}))) {
    if (splat_sums_.bytes() >
        static_cast<std::size_t>(device.limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE))) {
        throw gl::DeviceError("the picture has more pixels than the driver's storage blocks hold");
    }
    white_.write(std::vector{glm::vec4{1}});
}

void Canvas::clear(const glm::vec4& color) const {
    backdrop_ = color;
    begin();
}

const gl::Target& Canvas::light() const {
    if (const auto color = std::exchange(backdrop_, std::nullopt)) {
        light_.clear(*color);
    }
    return light_;
}

const gl::Target& Canvas::light_with_depth() const {
    if (!has_solids_) {
        light_.clear_depth();
        has_solids_ = true;
    }
    return light();
}

const gl::Target& Canvas::distortion() const {
    if (!distortion_) {
        distortion_.emplace(light_.texture().device(), gl::Pixel::Half, size());
    }
    if (!std::exchange(distorted_, true)) {
        distortion_->clear(glm::vec4{0});
    }
    return *distortion_;
}

const gl::Buffer& Canvas::splat_taps() const {
    if (splat_taps_.count() == 0) {
        splat_taps_ = {light_.texture().device(), gl::Texel::Uint, 3 * splat_sums_.count()};
    }
    return splat_taps_;
}

void Canvas::flush_splats() const {
    if (std::exchange(splats_waiting_, false)) {
        resolve_splats({});
    }
}

void Canvas::resolve_splats(const std::optional<glm::vec3>& hue) const {
    const auto backdrop = std::exchange(backdrop_, std::nullopt);
    gl::Pass{hue ? resolve_one_hue_ : resolve_}
        .set("backdrop", backdrop.value_or(glm::vec4{0}))
        .set("hue", hue.value_or(glm::vec3{1}))
        .reads("sums", splat_sums_)
        .set("width", static_cast<GLuint>(size().x))
        .draw_screen(light_, backdrop ? gl::Blend::Replace : gl::Blend::Add);
    splat_sums_.clear(hue ? splat_sums_.count() / 3 + (splat_sums_.count() % 3 > 0 ? 1 : 0)
                          : splat_sums_.count());
}

const gl::Target& Canvas::distorted_light() const {
    if (!distorted_) {
        return light();
    }
    if (!bent_) {
        bent_.emplace(light_.texture().device(), gl::Pixel::Float, size());
    }
    gl::Pass{distort_}
        .reads("light", light().texture())
        .reads("distortion", distortion_->texture())
        .draw_screen(*bent_, gl::Blend::Replace);
    return *bent_;
}

const gl::Target& Canvas::develop(const Post& post) const {
    const gl::Texture& light = distorted_light().texture();
    const gl::Texture& bloom = post.bloom > 0 ? bloom_.blur(light) : white_;
    gl::Pass{tone_map_}
        .reads("light", light)
        .reads("bloom", bloom)
        .set("exposure", static_cast<float>(std::exp2(post.exposure)))
        .set("bloom_share", static_cast<float>(post.bloom))
        .set("mapping", static_cast<GLuint>(post.tone_mapping))
        .draw_screen(picture_, gl::Blend::Replace);
    return picture_;
}

Image Canvas::developed_light(const Post& post) const {
    Image image = develop(post).read();
    for (glm::vec4& pixel : image.pixels) {
        pixel = {srgb_to_linear(pixel.r), srgb_to_linear(pixel.g), srgb_to_linear(pixel.b), 1};
    }
    return image;
}

const gl::Target& Canvas::develop_overdraw() const {
    gl::Pass{light_.texture().device().program(assemble({"screen.vert", "post/overdraw.frag"}))}
        .reads("layers", light().texture())
        .set("scale", overdraw_scale)
        .draw_screen(picture_, gl::Blend::Replace);
    return picture_;
}

} // namespace mote
