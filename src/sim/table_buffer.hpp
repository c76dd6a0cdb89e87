#pragma once

#include "core/asset_provider.hpp"
#include "gpu/uploaded_buffer.hpp"

namespace mote {

/// An effect's meshes, masks and fields in one buffer, as shaders/lib/tables/table.glsl reads it.
struct TableBuffer {
    using Sources = std::vector<std::shared_ptr<const AssetTable>>;

    /// `all` is in the order of the compiled effect's tables. Throws gpu::DeviceError if they do
    /// not fit.
    TableBuffer(gpu::Device& device, Sources all);

    Sources sources;
    gpu::UploadedBuffer buffer;
};

} // namespace mote
