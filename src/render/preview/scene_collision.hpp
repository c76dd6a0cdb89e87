#pragma once

#include "render/preview/scene_assets.hpp"

namespace mote {

/// Makes a simulation's scene colliders meet the preview scene's level and character, as a game's
/// meet its depth buffer. The depth is that of the effect's saved camera, so that looking around
/// does not change any particle.
void collide_with_preview_scene(Simulation& simulation, std::shared_ptr<const SceneAssets> scene);

} // namespace mote
