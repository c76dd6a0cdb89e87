#pragma once

#include "render/surfaces.hpp"

#include <optional>

namespace mote {

/// Draws a batch as one surface: the depths of its balls, smoothed on the screen and then lit.
class Liquids {
public:
    explicit Liquids(gl::Device& device);

    static void prepare(const Batch& batch);
    /// Later batches are hidden by it, as by a solid.
    void draw(const Batch& batch, const Shot& shot, const Lighting& lighting, Surfaces& surfaces);

private:
    struct Targets {
        Targets(gl::Device& device, glm::ivec2 size);

        gl::Target depths;
        gl::Target half_smoothed;
        gl::Target thickness;
        gl::Texture behind;
    };

    void smooth(const Shot& shot, float radii) const;

    const gl::Program& smoothing_;
    const gl::Program& shading_;
    std::optional<Targets> targets_;
};

} // namespace mote
