#pragma once

#include "effect/model/limits.hpp"
#include "gpu/pass.hpp"
#include "sim/instance_table.hpp"

namespace mote {

/// The instances on the GPU, as instance.glsl and residents.glsl in shaders/lib/effect read them.
class InstanceBuffers {
public:
    /// `rig` is null unless a module uses the effect's character.
    explicit InstanceBuffers(gpu::Device& device, std::shared_ptr<const CharacterRig> rig = {});

    /// Uploads what has changed. The cost follows the resident instances, not the size of the
    /// table.
    void upload(const InstanceTable& table, const CompiledEffect& effect, Quality quality);
    /// Call this once the pools' page lists hold only the resident instances.
    void forget_removed() { slots_ = {}; }

    /// Returns the instances that have particles, or may spawn some in the next step.
    [[nodiscard]] const std::vector<InstanceId>& residents() const { return residents_; }
    [[nodiscard]] std::uint32_t resident_count() const {
        return static_cast<std::uint32_t>(residents_.size());
    }
    /// Returns a bound on the indices of the instances in any page list.
    [[nodiscard]] std::uint32_t slot_end() const { return slots_.end; }

    gpu::Pass& bind(gpu::Pass& pass) const;

private:
    struct Slots {
        std::uint32_t first = limits::instances;
        std::uint32_t end = 0;
    };

    void upload_poses(const InstanceTable& table);

    std::vector<InstanceId> residents_;
    /// The resident instances, and removed ones whose pages are still listed.
    Slots slots_;
    gpu::UploadedBuffer records_;
    gpu::UploadedBuffer named_values_;
    gpu::UploadedBuffer resident_list_;
    std::shared_ptr<const CharacterRig> rig_;
    std::optional<gpu::UploadedBuffer> poses_;
};

} // namespace mote
