#pragma once

#include "export/baking/vat_format.hpp"
#include "render/frame_targets.hpp"
#include "render/instance_views.hpp"

namespace mote {

/// Reads back what one renderer draws of the first instance, by running the renderer's own code.
class VatReader {
public:
    struct Sample {
        std::uint32_t birth;
        VatPoint point;
    };

    [[nodiscard]] static bool can_read(const Module& renderer, const Module& shape);

    VatReader(const Simulation& simulation, const RunningEmitter& emitter,
              const CompiledRenderer& renderer, int flipbook_frames);

    /// Returns how many consecutive births share one copy of the mesh, as a cloth's points do.
    [[nodiscard]] std::uint32_t group_size() const;
    /// Returns the mesh of one such group.
    [[nodiscard]] VatMesh read_mesh(AssetProvider& assets) const;
    [[nodiscard]] VatMode mode_of(const VatMesh& mesh) const;
    /// Returns the gradient map as one row, from black to white.
    [[nodiscard]] Image read_gradient_map() const;
    /// Returns the particles that are visible now.
    [[nodiscard]] std::vector<Sample> read_points();

private:
    [[nodiscard]] std::uint32_t corners_per_point(AssetProvider& assets) const;
    [[nodiscard]] gpu::SharedProgram program_of(std::string_view pass) const;

    const Simulation& simulation_;
    const RunningEmitter& emitter_;
    const CompiledRenderer& renderer_;
    int flipbook_frames_;
    gpu::SharedProgram points_;
    // A renderer's code needs a view, but nothing that is read back depends on it.
    FrameTargets targets_;
    InstanceViews instances_;
};

} // namespace mote
