#pragma once

#include "export/engines/portable.hpp"
#include "export/engines/scene_text.hpp"

namespace mote {

/// How a spray's particles move. A child's `Spray` is the sub-emitter, if it has one.
[[nodiscard]] std::string process_material(Job& job, SceneText& scene, const Spray& spray,
                                           const Spray* child);

/// The quad that is drawn, with its material.
[[nodiscard]] std::string sprite_mesh(SceneText& scene, const Spray& spray,
                                      const std::string& texture);

} // namespace mote
