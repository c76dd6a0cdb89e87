#pragma once

#include "render/lighting/lighting.hpp"

namespace mote {

/// Draws the sky, floor, grid and figure, replacing the contents of the targets.
void draw_preview_scene(const PreviewScene& scene, const DrawContext& context,
                        const Lighting& lighting);

/// Draws every emitter's colliders over the image, as the first instance places them.
void draw_colliders(const DrawContext& context);

} // namespace mote
