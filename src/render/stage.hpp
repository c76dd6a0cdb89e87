#pragma once

#include "render/lighting.hpp"

namespace mote {

/// The sky, floor, grid and figure. It replaces whatever the canvas holds.
void draw_stage(const Scenery& scenery, const Shot& shot, const Lighting& lighting);

/// Every emitter's colliders, as the first instance has them, over the picture.
void draw_colliders(const Shot& shot);

} // namespace mote
