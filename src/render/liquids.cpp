#include "render/liquids.hpp"

namespace mote {
namespace {

const gl::Program& dropping(const Batch& batch, std::string_view flags) {
    return batch.program({"liquid/drop.vert", "liquid/drop.geom", "liquid/drop.frag"}, flags);
}

} // namespace

Liquids::Targets::Targets(gl::Device& device, glm::ivec2 size)
    : depths(device, gl::Pixel::Float, size), half_smoothed(device, gl::Pixel::Float, size),
      thickness(device, gl::Pixel::Half, size), behind(device, gl::Pixel::Float, size) {}

Liquids::Liquids(gl::Device& device)
    : smoothing_(device.program(assemble({"screen.vert", "liquid/smooth.frag"}))),
      shading_(device.program(assemble({"screen.vert", "liquid/shade.frag"}))) {}

void Liquids::prepare(const Batch& batch) {
    Surfaces::prepare_order(batch);
    static_cast<void>(dropping(batch, ""));
    static_cast<void>(dropping(batch, "THICKNESS"));
}

void Liquids::smooth(const Shot& shot, float radii) const {
    // The second round is finer and runs along the diagonals, which hides the first one's streaks.
    constexpr float finer = 0.3F;
    for (const glm::vec2 way : {glm::vec2{1, 0}, glm::vec2{finer, finer}}) {
        const auto filter = [&](const gl::Target& from, const gl::Target& to, glm::vec2 along) {
            gl::Pass pass{smoothing_};
            shot.bind(pass)
                .reads("depths", from.texture())
                .set("way", along)
                .set("radii", radii)
                .draw_screen(to, gl::Blend::Replace);
        };
        filter(targets_->depths, targets_->half_smoothed, way);
        filter(targets_->half_smoothed, targets_->depths, {-way.y, way.x});
    }
}

void Liquids::draw(const Batch& batch, const Shot& shot, const Lighting& lighting,
                   Surfaces& surfaces) {
    const Canvas& canvas = shot.canvas;
    if (!targets_ || targets_->behind.size() != canvas.size()) {
        targets_.emplace(shading_.device(), canvas.size());
    }
    targets_->depths.clear(glm::vec4{0});
    targets_->depths.clear_depth();
    targets_->thickness.clear(glm::vec4{0});

    const Surfaces::Order order =
        surfaces.arrange(batch, shot, batch.emitter(shot).pool().live_list());
    const auto drop = [&](std::string_view flags, const gl::Target& target, gl::Blend blend) {
        gl::Pass pass{dropping(batch, flags)};
        batch.bind(pass, shot)
            .reads("draw_order", order.slots)
            .draw(GL_POINTS, target, blend, order.command);
    };
    drop("", targets_->depths, gl::Blend::Nearest);
    drop("THICKNESS", targets_->thickness, gl::Blend::Add);

    const auto setting = [&](std::string_view name) {
        return static_cast<float>(batch.module().number(name));
    };
    smooth(shot, setting("smoothing"));
    targets_->behind.copy_from(canvas.light().texture());
    const gl::Target& target = canvas.light_with_depth();
    gl::Pass pass{shading_};
    lighting.bind(shot.bind(pass))
        .reads("depths", targets_->depths.texture())
        .reads("thickness", targets_->thickness.texture())
        .reads("behind", targets_->behind)
        .set("clarity", setting("clarity"))
        .set("murk", setting("murk"))
        .set("gloss", setting("gloss"))
        .set("refraction", setting("refraction"))
        .draw_screen(target, gl::Blend::Nearest);
}

} // namespace mote
