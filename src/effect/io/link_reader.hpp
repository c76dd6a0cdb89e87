#pragma once

#include "effect/io/json/node.hpp"
#include "effect/model/emitter_group.hpp"

namespace mote {

/// Reads a link's "file", "parameters" and "overrides". It does not open the source.
[[nodiscard]] Link read_link(const json::Node& node);

} // namespace mote
