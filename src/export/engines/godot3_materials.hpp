#pragma once

#include "export/engines/portable.hpp"
#include "export/engines/tscn_writer.hpp"

namespace mote {

/// Writes the process material, which moves an emitter's particles.
[[nodiscard]] std::string process_material(ExportJob& job, TscnWriter& scene,
                                           const PortableEmitter& portable);

/// Writes the quad mesh that is drawn for each particle, with its material.
[[nodiscard]] std::string sprite_mesh(TscnWriter& scene, const PortableEmitter& portable,
                                      const std::string& texture);

} // namespace mote
