#pragma once

#include "render/sky.hpp"
#include "render/voxel_grid.hpp"

namespace mote {

/// Some glowing particles as one light. Mirrors shaders/lib/draw/lighting.glsl.
struct Lamp {
    glm::vec3 position;
    float radius;        ///< The root mean square of their distances from it.
    glm::vec4 intensity; ///< Radiance × area, in red, green and blue.
};

/// The light that falls on things in one frame: the sun's through the particles' shadows, the
/// sky's, and the particles' own.
class Lighting {
public:
    explicit Lighting(gl::Device& device);

    void prepare(const Batch& batch) const;
    void update(std::span<const Batch* const> batches, const Shot& shot, const Scenery& scenery);

    /// Supplies shaders/lib/draw/lighting.glsl.
    gl::Pass& bind(gl::Pass& pass) const;
    [[nodiscard]] const glm::mat4& sun_axes() const { return sun_axes_; }

    /// The lamps of the last frame, for a host to light its own scene with. This waits for the GPU.
    [[nodiscard]] std::vector<Lamp> read_lamps() const { return lamps_.read<Lamp>(0, lamp_count_); }

    /// The same without waiting, into a buffer that grows to fit. Gives how many.
    std::size_t copy_lamps(gl::Buffer& copy) const;

private:
    void add_lamps(const Batch& batch, const Shot& shot);

    gl::Device& device_;
    const gl::Program& shade_;
    const gl::Program& total_;
    glm::mat4 sun_axes_{1};
    SkyColors sky_{};

    VoxelGrid grid_;
    gl::Texture no_shadows_;
    const gl::Texture* shadows_ = nullptr;
    gl::Buffer partials_;
    gl::Buffer lamps_;
    GLuint lamp_count_ = 0;
};

} // namespace mote
