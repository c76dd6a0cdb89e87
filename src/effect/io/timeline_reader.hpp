#pragma once

#include "effect/io/json/node.hpp"
#include "effect/model/effect.hpp"

namespace mote {

/// Reads an effect's "states", "sounds" and "preview_track". Its parameters must have been read.
void read_timeline(const json::Node& root, Effect& effect);

} // namespace mote
