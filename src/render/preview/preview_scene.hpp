#pragma once

#include "render/lighting/lighting.hpp"
#include "render/preview/scene_assets.hpp"

namespace mote {

/// Draws the preview scene, replacing the contents of the targets. `assets` is null if it has none.
void draw_preview_scene(const PreviewScene& scene, const SceneAssets* assets,
                        const DrawContext& context, const Lighting& lighting);

/// Draws every emitter's colliders over the image, as the first instance places them.
void draw_colliders(const DrawContext& context);

} // namespace mote
