#pragma once

#include "sim/instance_table.hpp"

namespace mote {

/// Interpolates from one transform to another between two playheads. The simulation runs up to a
/// step ahead of the playhead, so the path extrapolates beyond its end.
[[nodiscard]] TransformPath interpolate_transforms(const glm::mat4& from, const glm::mat4& to,
                                                   Range playheads);
/// The same for each bone and morph weight of a character.
[[nodiscard]] PosePath interpolate_poses(const CharacterPose& from, const CharacterPose& to,
                                         Range playheads);

} // namespace mote
