#pragma once

#include "compiler/compiled_effect.hpp"
#include "geometry/skin_bounds.hpp"
#include "geometry/skinning.hpp"
#include "gpu/pass.hpp"

namespace mote {

/// One pose, as shaders/lib/character/pose_buffer.glsl reads it.
struct PackedPose {
    std::vector<glm::vec4> texels;
    float max_stretch = 1;
    float radius = 0;
};

/// An effect's character, with the names of its clip and bones resolved. A missing clip gives the
/// rest pose, and a missing bone stays at the origin.
class CharacterRig {
public:
    CharacterRig(std::shared_ptr<const Character> character, const CharacterSettings& settings,
                 const CharacterUse& use);

    [[nodiscard]] const Character& character() const { return *character_; }
    /// Returns the pose that the effect's own clip has, at a time since the effect began.
    [[nodiscard]] CharacterPose clip_pose(double seconds) const;
    /// Returns each bone that modules name, relative to the effect and without its scale.
    [[nodiscard]] std::vector<LocalTransform> attached_bones(const CharacterPose& pose) const;
    [[nodiscard]] PackedPose pack(const CharacterPose& pose) const;

    /// Returns how many texels one instance's record takes.
    [[nodiscard]] std::size_t record_texels() const {
        return 1 + 2 * pose_texels() + 2 * attached_bones_.size();
    }
    /// Writes the record of the poses at `tick` and at the next. `last` is the pose that the step
    /// before ended in.
    void write_record(std::uint64_t tick, const PackedPose& last, const PackedPose& earlier,
                      const PackedPose& later, std::span<glm::vec4> record) const;
    gpu::Pass& bind(gpu::Pass& pass, const gpu::UploadedBuffer& records) const;

private:
    [[nodiscard]] std::size_t pose_texels() const;

    std::shared_ptr<const Character> character_;
    CharacterSettings settings_;
    const Clip* clip_;
    std::vector<std::optional<std::size_t>> attached_bones_;
    std::optional<SkinBounds> skin_bounds_; ///< Only if a module uses the surface.
};

} // namespace mote
