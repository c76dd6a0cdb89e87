#pragma once

#include "sim/instance_table.hpp"

namespace mote {

/// A steady move from one transform to another, between two playheads. The state runs up to a step
/// ahead of the playhead, so the move carries on beyond its end.
[[nodiscard]] Route route_between(const glm::mat4& from, const glm::mat4& to, Range playheads);

} // namespace mote
