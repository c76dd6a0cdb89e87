#pragma once

#include "core/asset_provider.hpp"
#include "gl/buffer.hpp"

namespace mote {

/// An effect's meshes, masks and fields in one buffer, as shaders/lib/tables/table.glsl reads it.
struct Tables {
    using Sources = std::vector<std::shared_ptr<const Table>>;

    /// `all` is in the order of the compiled effect's. Throws gl::DeviceError if it does not fit.
    Tables(gl::Device& device, Sources all);

    Sources sources;
    gl::Buffer buffer;
};

} // namespace mote
