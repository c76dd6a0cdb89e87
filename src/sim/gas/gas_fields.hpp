#pragma once

#include "effect/analysis/gas.hpp"
#include "gpu/pass.hpp"
#include "sim/instance_buffers.hpp"

namespace mote {

/// A 3D grid that is stored in a 2D texture, with its slices along Z side by side.
struct SliceAtlas {
    explicit SliceAtlas(glm::ivec3 grid_size);

    glm::ivec3 size;
    int columns;

    [[nodiscard]] glm::ivec2 pixels() const;
    /// As shaders/lib/gas/atlas.glsl takes it.
    [[nodiscard]] glm::vec4 uniform() const { return {size, columns}; }
};

/// The sizes of the multigrid solver's levels, from the cells themselves down to one.
[[nodiscard]] std::vector<glm::ivec3> multigrid_levels(glm::ivec3 cells);

/// One emitter's gas on the GPU. Each buffer has a grid for every instance, one after another.
class GasFields {
public:
    /// Throws gpu::DeviceError, which names a resolution that would fit, if the grid is too large.
    [[nodiscard]] static std::shared_ptr<const GasFields>
    create(gpu::Device& device, const Module& gas, const GasGrid& grid, std::uint32_t instances);
    GasFields(gpu::Device& device, const GasGrid& gas_grid, std::uint32_t instance_count);

    /// Takes over the gas of an edited or resized emitter.
    void copy_from(const GasFields& old, const InstanceMap& map) const;
    /// Moves one instance's velocity and contents a fraction of the way to another's.
    void blend_toward(const GasFields& other, InstanceId source, InstanceId target,
                      float velocity_weight, float contents_weight) const;

    /// Keeps an instance's gas when its count of steps changes to `tick`.
    void keep_awake(InstanceId instance, std::uint64_t tick) const {
        awake_ticks.write(std::vector{static_cast<std::uint32_t>(tick)},
                          static_cast<std::size_t>(instance));
    }

    /// Returns every buffer that persists from one step to the next.
    [[nodiscard]] std::array<const gpu::Buffer*, 5> state() const {
        return {&velocity, &contents, &pressure, &detail, &awake_ticks};
    }

    [[nodiscard]] gpu::Device& device() const { return resample_.device(); }

    /// Runs a pass that includes shaders/lib/gas/threads.glsl.
    static void dispatch(gpu::Pass& pass, glm::ivec3 threads, std::uint32_t instances);

    const GasGrid grid;
    const std::uint32_t instances;
    const std::uint32_t pyramid_texels; ///< The cells of every multigrid level, for one instance.
    const std::uint32_t partial_sums;   ///< How many threads share one instance's dot products.

    gpu::Buffer velocity;
    gpu::Buffer contents;
    gpu::Buffer pressure;
    gpu::Buffer detail;
    gpu::Buffer awake_ticks;

    // The others hold nothing from one step to the next.
    gpu::Buffer sums;
    gpu::Buffer advecting;              ///< The divergence-free velocity of the last step.
    std::array<gpu::Buffer, 2> scratch; ///< Each can hold the faces, or the pyramid.
    gpu::Buffer residuals;
    gpu::Buffer corrections;
    gpu::Buffer solution;
    gpu::Buffer directions;
    gpu::Buffer dot_products;

private:
    const gpu::Program& resample_;
};

/// Returns a program of shaders/passes/gas that needs no emitter's code.
[[nodiscard]] const gpu::Program& gas_program(gpu::Device& device, const ShaderPaths& stages,
                                              std::string_view flags = "");

} // namespace mote
