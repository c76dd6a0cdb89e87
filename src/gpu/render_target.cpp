#include "gpu/render_target.hpp"

namespace mote::gpu {

RenderTarget::RenderTarget(Device& device, PixelFormat pixel, glm::ivec2 size)
    : device_(&device), pixel_(pixel) {
    resize(size);
}

void RenderTarget::resize(glm::ivec2 size) {
    if (reserve(texture_, *device_, pixel_, size)) {
        depth_ = {};
    }
    size_ = size;
}

void RenderTarget::clear_depth(DepthOrder order) const {
    reserve(depth_, *device_, PixelFormat::Depth, texture_.size());
    depth_order_ = order;
    device_->submit({{texture_.use_as_attachment(), depth_.use_as_attachment()},
                     ClearDepth{attachments(true), order == DepthOrder::Reversed ? 0.0F : 1.0F}});
}

void RenderTarget::clear(const glm::vec4& color, const std::optional<Rect>& region) const {
    device_->submit(
        {{texture_.use_as_attachment()}, ClearColor{attachments(false), color, region}});
}

void RenderTarget::copy_from(const Viewport& source, glm::bvec2 flips) const {
    ++device_->counters.full_screen_passes;
    device_->submit(
        {{texture_.use(Access::Write)}, CopyFromHost{source, attachments(false), flips}});
    device_->flush(); // The queue knows nothing of a host's target.
}

} // namespace mote::gpu
