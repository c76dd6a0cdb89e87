#pragma once

#include "gpu/readback_queue.hpp"
#include "render/lighting/sky.hpp"
#include "render/lighting/voxel_grid.hpp"

namespace mote {

/// A cluster of emissive particles as one light. Mirrors shaders/lib/render/lighting.glsl.
struct PointLight {
    glm::vec3 position;
    float radius;        ///< The root mean square distance of the particles from the light.
    glm::vec4 intensity; ///< Radiance × area, in red, green and blue.
};

/// The lighting of one frame: sunlight and ambient light from the sky, and each instance's own
/// shadows and point lights.
class Lighting {
public:
    explicit Lighting(gpu::Device& device);

    static void prepare_lights(const Renderer& renderer);

    // A frame calls the next three functions in this order.
    void begin_frame(const DrawContext& context);
    /// Reduces a renderer's particles to `wanted` point lights for each instance, or as many as
    /// still fit.
    void add_lights(const Renderer& renderer, const DrawContext& context, std::uint32_t wanted);
    /// Runs a pass that writes one light for each instance, if it fits. Returns the light's index.
    std::optional<std::uint32_t> add_light(gpu::Pass& pass, const DrawContext& context);
    void cast_shadows(std::span<const Renderer* const> casters, const DrawContext& context);

    /// Binds the inputs of shaders/lib/render/lighting.glsl.
    gpu::Pass& bind(gpu::Pass& pass) const;
    [[nodiscard]] const glm::mat4& sun_axes() const { return sun_axes_; }

    /// Returns the point lights of the last frame's first instance. This waits for the GPU.
    [[nodiscard]] std::vector<PointLight> read_point_lights() const {
        return point_lights_.read<PointLight>(0, point_light_count_);
    }
    /// Requests the last frame's point lights, for a host to light its own scene. `receive` is
    /// called for each rank.
    void request_point_lights(
        gpu::ReadbackQueue& queue, std::size_t ranks,
        std::function<void(std::size_t rank, std::span<const PointLight>)> receive) const;

private:
    gpu::Device& device_;
    const gpu::Program& sum_shadows_;
    const gpu::Program& shadow_atlas_;
    glm::mat4 sun_axes_{1};
    SkyColors sky_{};

    VoxelGrid shadows_;
    bool has_shadows_ = false;
    gpu::Buffer no_grids_;
    gpu::Buffer chunks_;
    gpu::Buffer point_lights_;
    std::uint32_t point_light_count_ = 0; ///< For each instance.
};

} // namespace mote
