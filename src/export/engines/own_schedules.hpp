#pragma once

#include "export/export.hpp"

namespace mote {

/// Other particle systems get one schedule for a whole effect. This turns each emitter's own
/// schedule into a delay and a duration, and returns a warning wherever that is not exact.
[[nodiscard]] std::vector<ExportWarning> merge_own_schedules(Effect& effect);

} // namespace mote
