#pragma once

#include "geometry/bvh.hpp"
#include "render/instance_views.hpp"

namespace mote {

class LoadedEffect;

struct CullingView {
    const View& view;
    glm::ivec2 size;
    std::uint32_t mask;
    float thin_beyond;
    const HostLighting& lighting;
};

/// Finds an effect's instances that are in view, from the bounds that the GPU last reported.
class InstanceCuller {
public:
    InstanceCuller() = default;
    explicit InstanceCuller(const Effect& effect);

    /// Also marks the instances as drawn and as seen.
    [[nodiscard]] std::vector<InstanceView> cull(LoadedEffect& effect, const CullingView& view);

private:
    float pixel_margin_ =
        0; ///< How many pixels a particle can cover beyond its world-space bounds.
    Bvh bvh_;
};

} // namespace mote
