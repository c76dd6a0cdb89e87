#pragma once

#include "core/box.hpp"
#include "gpu/pass.hpp"

#include <span>

namespace mote {

/// One of a game's point lights or spot lights. Mirrors shaders/lib/render/lighting.glsl.
struct HostLight {
    glm::vec3 position;
    float radius;
    glm::vec3 intensity;
    float inverse_range;
    glm::vec3 cone_axis{0};
    float cone_offset = 1;

    bool operator==(const HostLight&) const = default;
};

/// Mirrors shaders/lib/render/fog.glsl.
struct Fog {
    glm::vec3 color{0};
    float start = 0;
    glm::vec3 densities{0}; ///< Linear, exponential and squared exponential.

    bool operator==(const Fog&) const = default;
};

/// The lights and the fog that a game gives a view.
class HostLighting {
public:
    /// The indices of the lights that shine on one instance.
    using Selection = std::array<std::uint16_t, 8>;
    static constexpr Selection no_lights{0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF,
                                         0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF};

    explicit HostLighting(gpu::Device& device);

    void set(std::vector<HostLight> lights, const Fog& fog);
    /// Returns the lights that are strongest within some bounds.
    [[nodiscard]] Selection strongest_in(const Box& bounds) const;
    /// `fog` replaces the game's.
    gpu::Pass& bind(gpu::Pass& pass, const std::optional<Fog>& fog) const;

private:
    std::vector<HostLight> lights_;
    Fog fog_;
    gpu::Buffer buffer_;
};

} // namespace mote
