#include "editor/preview/variation_renderer.hpp"

namespace mote::editor {

void VariationRenderer::render(const Request& request, double time_budget) {
    if (request != request_) {
        request_ = request;
        images_.clear();
        begun_ = false;
    }
    if (images_.size() == request.effects.size()) {
        return;
    }
    Transport& transport = preview_.transport;
    transport.playing = false;
    transport.checkpoint_budget = 0;
    if (!std::exchange(begun_, true)) {
        preview_.show(request.effects[images_.size()], request.folder, request.module_policy);
        preview_.advance(0, 0);
        transport.seek(request.seconds);
    }
    preview_.advance(time_budget, time_budget);
    if (preview_.is_loading() || !transport.is_idle()) {
        return;
    }
    const gpu::Texture* image = preview_.image(request.camera, request.size, request.scene_inputs);
    if (image != nullptr && !preview_.is_loading()) {
        images_.push_back(gpu::try_allocate([&] {
            gpu::Texture copy{preview_.device(), gpu::PixelFormat::Byte, request.size};
            copy.copy_from(*image, {{0, 0}, request.size});
            return copy;
        }));
        begun_ = false;
    }
}

} // namespace mote::editor
