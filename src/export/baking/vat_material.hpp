#pragma once

#include "export/engines/portable.hpp"
#include "export/export_job.hpp"

namespace mote {

/// Returns a renderer's main texture as a sprite sheet. Its `sheet` is null if it has none.
[[nodiscard]] Sprite vat_sprite_of(ExportJob& job, const std::string& emitter,
                                   const Module& renderer);

/// Adds a warning for each of a renderer's keys that a vertex animation's shader does not follow.
void add_vat_material_warnings(ExportJob& job, const std::string& emitter, const Module& renderer);

} // namespace mote
