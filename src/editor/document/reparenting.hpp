#pragma once

#include "effect/model/address.hpp"

namespace mote::editor {

/// Adjusts the placement of an emitter whose parent differs from the one in `before`, so that it
/// stays where it was in space. Parent particles are assumed to be where their emitter starts.
void keep_world_transform(Effect& effect, const std::string& id, const Effect& before);

} // namespace mote::editor
