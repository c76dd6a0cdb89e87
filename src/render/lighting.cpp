#include "render/lighting.hpp"

#include "compiler/constants.hpp"

#include <algorithm>

namespace mote {
namespace {

const gl::Program& gathering(const Batch& batch) {
    return batch.program({"light/gather.comp"});
}

} // namespace

Lighting::Lighting(gl::Device& device)
    : device_(device), shade_(device.program(assemble({"screen.vert", "grid/shade.frag"}))),
      total_(device.program(assemble({"light/total.comp"}))), grid_(device),
      no_shadows_(device, gl::Pixel::Half, {1, 1}),
      lamps_(device, gl::Texel::Uvec4, most_lamps * sizeof(Lamp) / sizeof(glm::uvec4)) {
    no_shadows_.write(std::vector{glm::vec4{0}});
}

void Lighting::prepare(const Batch& batch) const {
    if (batch.casts_shadow() || batch.drawing() == Drawing::Light) {
        VoxelGrid::prepare(batch, VoxelGrid::Contents::Opacity);
    }
    if (batch.drawing() == Drawing::Light) {
        static_cast<void>(gathering(batch));
    }
}

void Lighting::update(std::span<const Batch* const> batches, const Shot& shot,
                      const Scenery& scenery) {
    sun_axes_ = glm::mat3{axes_of({.position = scenery.sun, .target = glm::dvec3{0}})};
    sky_ = colors_of(scenery.sky);
    sky_.sunlight =
        scenery.sunlight ? glm::vec3{*scenery.sunlight * scenery.sunlight->a} : sky_.sunlight;
    sky_.ambient =
        scenery.ambient ? glm::vec3{*scenery.ambient * scenery.ambient->a} : sky_.ambient;

    lamp_count_ = 0;
    std::vector<const Batch*> casters;
    for (const Batch* batch : batches) {
        if (batch->drawing() == Drawing::Light) {
            add_lamps(*batch, shot);
        } else if (batch->casts_shadow()) {
            casters.push_back(batch);
        }
    }

    constexpr GLuint shadow_cells = 48;
    grid_.enclose(casters, shot, sun_axes_, shadow_cells);
    shadows_ = &no_shadows_;
    if (!casters.empty()) {
        const gl::Target& atlas = grid_.deposit(casters, shot, VoxelGrid::Contents::Opacity);
        gl::Pass pass{shade_};
        grid_.bind(pass).draw_screen(atlas, gl::Blend::Replace);
        shadows_ = &atlas.texture();
    }
}

void Lighting::add_lamps(const Batch& batch, const Shot& shot) {
    const GLuint count =
        std::min(static_cast<GLuint>(batch.setting("lamps")), most_lamps - lamp_count_);
    if (count == 0) {
        return;
    }
    const Pool& pool = batch.emitter(shot).pool();
    constexpr GLuint cells = 64; // So fine that its margin hardly counts.
    grid_.enclose(std::array{&batch}, shot, glm::mat4{1}, cells);
    gl::reserve_block(partials_, device_, gl::Texel::Uvec4, 2 * pool.page_count() * count);

    gl::Pass gather{gathering(batch)};
    batch.bind(gather, shot)
        .reads("Framed", grid_.frame())
        .set("count", count)
        .writes("Partials", partials_)
        .dispatch(pool.live_list());
    gl::Pass{total_}
        .reads("Framed", grid_.frame())
        .reads("live_list", pool.live_list())
        .reads("Partials", partials_)
        .writes("Lamps", lamps_)
        .set("first", lamp_count_)
        .dispatch(count);
    lamp_count_ += count;
}

std::size_t Lighting::copy_lamps(gl::Buffer& copy) const {
    gl::reserve(copy, device_, gl::Texel::Uvec4, lamps_.count());
    copy.copy_from(lamps_, 0, 0, lamps_.bytes());
    return lamp_count_;
}

gl::Pass& Lighting::bind(gl::Pass& pass) const {
    return pass.set("sun_axes", sun_axes_)
        .set("sunlight", sky_.sunlight)
        .set("ambient", sky_.ambient)
        .set("zenith", sky_.zenith)
        .set("horizon", sky_.horizon)
        .reads("ShadowGrid", grid_.frame())
        .reads("shadows", *shadows_)
        .reads("Lamps", lamps_)
        .set("lamp_count", lamp_count_);
}

} // namespace mote
