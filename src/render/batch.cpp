#include "render/batch.hpp"

#include "render/forests.hpp"

#include <algorithm>

namespace mote {

gl::Pass& Shot::bind(gl::Pass& pass) const {
    return pass.set("view_projection", view.world_to_clip)
        .set("camera", view.camera_to_world)
        .set("pixels_per_metre", view.pixels_per_metre)
        .set("screen_centre", view.centre)
        .set("screen_size", glm::vec2{canvas.size()})
        .reads("scene_depth", canvas.depth());
}

int Batch::setting(std::string_view name) const {
    return static_cast<int>(module().number(name));
}

bool Batch::blends(std::string_view blend) const {
    return drawing() <= Drawing::Meshes && std::get<std::string>(module()["blend"]) == blend;
}

bool Batch::casts_shadow() const {
    return drawing() == Drawing::Volume ||
           (drawing() <= Drawing::Meshes && !std::holds_alternative<Unset>(module()["shadow"]));
}

bool Batch::is_plain() const {
    const auto needs_a_quad = [&](const Parameter& parameter) {
        const bool is_switch = parameter.optional() || parameter.components() == 0;
        return is_switch && parameter.name != "profile" && parameter.name != "texture" &&
               module().sets(parameter.name);
    };
    return module().type->id == "billboard" && (!texture || texture->frame_count == 1) &&
           std::ranges::none_of(module().type->parameters, needs_a_quad);
}

const gl::Program& Batch::program(std::initializer_list<std::string_view> passes,
                                  std::string_view flags) const {
    gl::SharedProgram& known = programs_[{*passes.begin(), std::string{flags}}];
    if (known == nullptr) {
        known = device_->shared_program(assemble(passes, renderer_.chunks, flags));
    }
    return *known;
}

const gl::Buffer& Batch::casting_pages(const Shot& shot) const {
    return forest ? forest->trunks() : emitter(shot).pool().live_list();
}

gl::Pass& Batch::bind(gl::Pass& pass, const Shot& shot, const gl::Buffer& pages) const {
    if (texture) {
        pass.reads("frames", texture->texture).set("texture_mean", texture->mean);
    }
    if (dissolve_texture) {
        pass.reads("dissolve_frames", dissolve_texture->texture);
    }
    pass.set("frame_count", texture ? static_cast<float>(texture->frame_count) : 1.0F);
    return shot.bind(emitter(shot).bind_for_reading(pass, shot.simulation.buffers(), &pages));
}

} // namespace mote
