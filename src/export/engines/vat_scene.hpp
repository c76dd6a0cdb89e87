#pragma once

#include "export/export_job.hpp"
#include "export/writers/json_text.hpp"

namespace mote {

/// Writes what Godot 4 needs to play a vertex animation: a shader for each part, the import
/// settings of the parts' files, and a scene. `description` is the export's JSON.
void write_vat_scene(ExportJob& job, const Json& description);

} // namespace mote
