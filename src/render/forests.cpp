#include "render/forests.hpp"

namespace mote {
namespace {

const gl::Program& choosing(const Batch& batch, std::string_view what) {
    return batch.program({"forest/choose.comp"}, what);
}

const gl::Program& overshadowing(const Batch& batch) {
    return batch.program({"forest/overshadow.comp"});
}

} // namespace

Forest::Forest(const Batch& batch) {
    static_cast<void>(choosing(batch, "TRUNKS"));
    static_cast<void>(choosing(batch, "VISIBLE"));
    static_cast<void>(overshadowing(batch));
}

void Forest::find_trunks(const Batch& batch, const Shot& shot) {
    gl::Device& device = shot.simulation.device();
    const std::size_t pages = batch.emitter(shot).pool().page_count();
    gl::reserve(trunks_, device, gl::Texel::Uvec4, 2 * pages + 1);
    gl::reserve(visible_, device, gl::Texel::Uvec4, 2 * pages + 1);
    gl::reserve(shadow_lines_, device, gl::Texel::Uint, pages);
    gl::Pass pass{choosing(batch, "TRUNKS")};
    batch.bind(pass, shot).writes("Chosen", trunks_).dispatch(1);
}

const gl::Buffer& Forest::cull(const Batch& batch, const Shot& shot,
                               const Lighting& lighting) const {
    gl::Pass overshadow{overshadowing(batch)};
    batch.bind(lighting.bind(overshadow), shot, trunks_)
        .writes("ShadowLines", shadow_lines_)
        .dispatch(trunks_);
    gl::Pass choose{choosing(batch, "VISIBLE")};
    batch.bind(choose, shot)
        .reads("shadow_lines", shadow_lines_)
        .writes("Chosen", visible_)
        .dispatch(1);
    return visible_;
}

} // namespace mote
