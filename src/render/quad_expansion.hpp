#pragma once

#include "compiler/glsl.hpp"
#include "gpu/device.hpp"

namespace mote {

/// How a device draws a program whose geometry shader turns each point or line into a quad, or
/// into the octagon of a trimmed sprite.
struct QuadExpansion {
    explicit QuadExpansion(const gpu::Device& device, gpu::Primitive input = gpu::Primitive::Points,
                           bool trimmed = false)
        : stage(device.uses_geometry_shaders ? GeometryStage::Separate
                                             : GeometryStage::InVertexShader),
          primitive(device.uses_geometry_shaders ? input : gpu::Primitive::Triangles),
          vertices_per_quad(device.uses_geometry_shaders ? 1
                            : trimmed                    ? 18
                                                         : 6) {}

    GeometryStage stage;
    gpu::Primitive primitive;
    std::uint32_t vertices_per_quad;
};

} // namespace mote
